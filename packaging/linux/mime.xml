<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chengyu-assignment">
    <comment>Chengyu Wordle assignment</comment>
    <comment xml:lang="zh_CN">猜成语作业</comment>
    <comment xml:lang="zh_TW">猜成語作業</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@APP_ID@"/>
    <glob pattern="*.chengyu"/>
  </mime-type>
</mime-info>

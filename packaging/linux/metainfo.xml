<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Chengyu Wordle</name>
  <name xml:lang="zh_CN">猜成语</name>
  <name xml:lang="zh_TW">猜成語</name>
  <summary>Guess a four-character idiom in six tries</summary>
  <summary xml:lang="zh_CN">六次机会，猜出四字成语</summary>
  <summary xml:lang="zh_TW">六次機會，猜出四字成語</summary>
  <description>
    <p>A daily puzzle of Chinese idioms. Each guess colours its characters to show which belong in the answer and where. Every puzzle has its own small keyboard, labelled in pinyin, so no input method is needed. The game works offline.</p>
    <p xml:lang="zh_CN">每天一道成语谜题。每猜一次，颜色就会提示哪些字在答案里、位置对不对。每道题都配有标注拼音的小键盘，不用输入法也能玩，全程无需联网。</p>
    <p xml:lang="zh_TW">每天一道成語謎題。每猜一次，顏色就會提示哪些字在答案裡、位置對不對。每道題都配有標註拼音的小鍵盤，不用輸入法也能玩，全程無需連網。</p>
  </description>
  <developer_name>The Chengyu Wordle authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-SA-4.0 AND OFL-1.1 AND LGPL-3.0-only</project_license>
  <launchable type="desktop-id">@APP_ID@.desktop</launchable>
  <provides>
    <binary>chengyu</binary>
    <binary>chengyu-cli</binary>
    <mediatype>application/x-chengyu-assignment</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>

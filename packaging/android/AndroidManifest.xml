<?xml version="1.0" encoding="utf-8"?>
<!--
  Fyne's own manifest asks for the internet and for storage. This one asks for
  nothing: files arrive through the system's picker or ShareActivity.

  Fyne's packager adds the icon and the SDK levels, and refuses them here. It
  knows only old attributes, and silently drops a newer value such as density.
-->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
  package="@APP_ID@"
  android:versionCode="@BUILD_NUMBER@"
  android:versionName="@VERSION@">

  <application android:label="Chengyu Wordle" android:debuggable="false">
    <activity android:name="app.chengyuwordle.game.ShareActivity"
      android:exported="true"
      android:theme="@android:style/Theme.NoDisplay">
      <!-- Android gives a file with an unknown extension the type application/octet-stream. -->
      <intent-filter>
        <action android:name="android.intent.action.SEND"/>
        <action android:name="android.intent.action.VIEW"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <data android:mimeType="text/plain"/>
        <data android:mimeType="application/octet-stream"/>
      </intent-filter>
    </activity>

    <!-- Fyne keeps one activity in global state, so it must be neither recreated nor duplicated.
      Its packager requires this activity to be the last. -->
    <activity android:name="org.golang.app.GoNativeActivity"
      android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode|fontScale"
      android:exported="true"
      android:launchMode="singleTask"
      android:theme="@android:style/Theme.DeviceDefault.NoActionBar">
      <meta-data android:name="android.app.lib_name" android:value="chengyu"/>
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>

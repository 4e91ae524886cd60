<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable-recording">
    <comment>Sandtable recording</comment>
    <comment xml:lang="zh_CN">Sandtable 推演记录</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="sandtable"/>
    <glob pattern="*.sandtable"/>
    <!-- An SQLite database, with the application's mark in its header. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x53616E64"/>
      </match>
    </magic>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chalkline-scene">
    <comment>Chalkline scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.chalkline.Chalkline"/>
    <glob pattern="*.chalk"/>
  </mime-type>
  <mime-type type="application/x-chalkline-lesson">
    <comment>Chalkline lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.chalkline.Chalkline"/>
    <glob pattern="*.lesson"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;chalklineLesson&quot;"/>
    </magic>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.chalkline.Chalkline</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Chalkline</name>
  <summary>Teach vector math and the geometry behind games</summary>
  <description>
    <p>
      Drag a vector, a vertex or a ray, and see magnitudes, angles, containment, rasterized cells and
      bounces worked out by rival algorithms, side by side and step by step.
    </p>
    <p>
      For class there are ready lessons, a full-screen mode for a projector, practice that names the
      mistake, and worksheets with keys. A lesson goes to students as one web page, and their
      hand-ins are marked.
    </p>
  </description>
  <launchable type="desktop-id">app.chalkline.Chalkline.desktop</launchable>
  <provides>
    <binary>chalkline</binary>
    <mediatype>application/x-chalkline-scene</mediatype>
    <mediatype>application/x-chalkline-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

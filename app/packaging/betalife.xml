<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle"/>
    <magic><match type="string" offset="0" value="#CXRLE"/><match type="string" offset="0:2048" value=", rule = "/></magic>
  </mime-type>
  <mime-type type="text/x-life-rle3">
    <comment>Life pattern in three dimensions (RLE3)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle3"/>
    <magic><match type="string" offset="0" value="3D version="/></magic>
  </mime-type>
  <mime-type type="text/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
  </mime-type>
  <mime-type type="text/x-life-pattern">
    <comment>Life pattern (Life 1.0x or MCell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <glob pattern="*.mcl"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/><match type="string" offset="0" value="#MCell"/></magic>
  </mime-type>
  <!-- A plain *.toml would claim other programs' files. -->
  <mime-type type="text/x-betalife-scene">
    <comment>betalife scene</comment>
    <sub-class-of type="application/toml"/>
    <glob pattern="*.scene.toml"/>
    <magic priority="80"><match type="string" offset="0:256" value="betalife_scene"/></magic>
  </mime-type>
</mime-info>

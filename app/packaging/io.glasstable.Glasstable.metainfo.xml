<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.glasstable.Glasstable</id>
  <name>Glasstable</name>
  <summary>Play against an AI, and watch it think</summary>
  <summary xml:lang="id">Bermain melawan AI, dan amati cara berpikirnya</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Play Triple Triad, Kartu 100, Capsa Banting, Terima Atau Tolak or Bang! against bots. Beside each
      game, a panel shows the search tree, candidates or chromosomes that chose the bot's move.
    </p>
    <p>
      For a course on game AI there are lessons, homework that marks itself, an arena, and a debugger
      for agents that students write.
    </p>
  </description>
  <launchable type="desktop-id">glasstable.desktop</launchable>
  <provides>
    <binary>glasstable</binary>
    <binary>glasstable-cli</binary>
    <mediatype>application/x-glasstable</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>

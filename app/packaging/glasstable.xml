<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-glasstable">
    <comment>Glasstable game</comment>
    <comment xml:lang="id">Permainan Glasstable</comment>
    <sub-class-of type="application/json"/>
    <icon name="glasstable"/>
    <glob pattern="*.glasstable"/>
  </mime-type>
</mime-info>

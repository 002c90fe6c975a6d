<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-oddfloor-project">
    <comment>Oddfloor project</comment>
    <sub-class-of type="application/json"/>
    <icon name="oddfloor"/>
    <glob pattern="*.oddfloor"/>
  </mime-type>
</mime-info>

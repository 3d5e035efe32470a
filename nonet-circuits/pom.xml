<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nonet-circuits</artifactId>
  <name>Nonet Circuits</name>
  <description>The logic of the bit-sliced engine, as circuits. Runs during the build of the core; never shipped.</description>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nonet-answers</artifactId>
  <name>Nonet Answers</name>
  <description>What the commands answer, for the command line and the server. Its classes are not API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-data</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-print</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

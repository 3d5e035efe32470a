<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nonet-xlsx</artifactId>
  <name>Nonet XLSX</name>
  <description>Lets nonet-core read puzzles from .xlsx workbooks.</description>

  <properties>
    <module.name>dev.nonet.xlsx</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-data</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
      <version>0.20.2</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>0.20.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

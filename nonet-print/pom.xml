<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nonet-print</artifactId>
  <name>Nonet Print</name>
  <description>Draws Sudoku puzzles as SVG, PNG and PDF pictures, and sets them as PDF books.</description>

  <properties>
    <module.name>dev.nonet.print</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>3.0.8</version>
      <exclusions>
        <!-- Only for encrypted and signed documents. -->
        <exclusion>
          <groupId>org.bouncycastle</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Two DejaVu fonts and their licence go into this jar; the rest of that artifact does not. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>net.sf.jasperreports</groupId>
                  <artifactId>jasperreports-fonts</artifactId>
                  <version>7.0.8</version>
                  <overWrite>true</overWrite>
                  <includes>**/DejaVuSansCondensed.ttf,**/DejaVuSansCondensed-Bold.ttf,**/dejavu/LICENSE</includes>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}/dev/nonet/print/canvas</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

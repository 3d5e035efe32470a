<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>nonet-cli</artifactId>
  <description>The command line, as the runnable jar target/nonet.jar. Its classes are not API.</description>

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
      <artifactId>nonet-xlsx</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-photo</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-print</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-answers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <!-- The server's libraries would log, or complain that they cannot. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/nonet.jar</outputFile>
              <!-- BoofCV needs only the containers of these, and each entry of the jar slows the start. -->
              <filters combine.children="append">
                <filter>
                  <artifact>org.ddogleg:ddogleg</artifact>
                  <includes>
                    <include>org/ddogleg/struct/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.ejml:ejml-core</artifact>
                  <includes>
                    <include>pabeles/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.georegression:georegression</artifact>
                  <includes>
                    <include>georegression/struct/**</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.nonet.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Add-Exports>java.base/jdk.internal.module</Add-Exports>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- One report for all modules, since the tests of each also run those below it. -->
    <profile>
      <id>coverage</id>
      <activation>
        <property>
          <name>coverage</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.jacoco</groupId>
            <artifactId>jacoco-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>report</id>
                <phase>test</phase>
                <goals>
                  <goal>report-aggregate</goal>
                </goals>
                <configuration>
                  <includeCurrentProject>true</includeCurrentProject>
                  <outputDirectory>${maven.multiModuleProjectDirectory}/target/coverage</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

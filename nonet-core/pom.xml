<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nonet-core</artifactId>
  <name>Nonet Core</name>
  <description>Reads, solves, explains, rates, diagnoses and generates Sudoku puzzles. It has no dependencies.</description>

  <properties>
    <module.name>dev.nonet</module.name>
    <plain.kernel>${project.build.directory}/generated-sources/plain-kernel</plain.kernel>
    <vector.kernel>${project.build.directory}/generated-sources/vector-kernel</vector.kernel>
    <!-- The C compiler for the native kernel, or none. The build goes on if it is missing. -->
    <nonet.cc>cc</nonet.cc>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-circuits</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>write-kernels</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.nonet.circuits.WriteKernels</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.basedir}/src/main/c</argument>
                <argument>${project.build.directory}</argument>
                <argument>${nonet.cc}</argument>
              </arguments>
              <sourceRoot>${plain.kernel}</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- Apart, because javac always warns of an incubating module and warnings are errors. -->
          <execution>
            <id>vector-kernel</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${vector.kernel}</root>
                <root>${project.build.sourceDirectory}</root>
              </compileSourceRoots>
              <includes>
                <include>module-info.java</include>
                <include>**/VectorKernel.java</include>
              </includes>
              <showWarnings>false</showWarnings>
              <compilerArgs>
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=dev.nonet=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>@{argLine} --add-modules jdk.incubator.vector --enable-native-access=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <!-- Mutation testing, on request: docs/contributing.md has the command. -->
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.20.7</version>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>

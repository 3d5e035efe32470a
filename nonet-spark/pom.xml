<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nonet-spark</artifactId>
  <name>Nonet for Spark</name>
  <description>SQL functions for Apache Spark, as the jar target/nonet-spark.jar. Its classes are not API.</description>

  <properties>
    <javadoc.files>**/*.java</javadoc.files>
    <javadoc.options />
    <javadoc.classPath>true</javadoc.classPath>
    <spark.version>4.1.4</spark.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-answers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Spark's classes name annotations and jars that it does not ship. -->
          <compilerArgs combine.children="append">
            <arg>-Xlint:-classfile,-path</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- What spark-submit would open. -->
          <argLine>@{argLine} --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
          <classpathDependencyExcludes>org.slf4j:slf4j-nop</classpathDependencyExcludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/nonet-spark.jar</outputFile>
              <artifactSet>
                <includes>
                  <include>dev.nonet:nonet-core</include>
                  <include>dev.nonet:nonet-data</include>
                  <include>dev.nonet:nonet-answers</include>
                  <include>com.fasterxml.jackson.core:jackson-core</include>
                  <include>de.siegmar:fastcsv</include>
                </includes>
              </artifactSet>
              <!-- Spark has a Jackson of its own, which would come first. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>dev.nonet.spark.jackson</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

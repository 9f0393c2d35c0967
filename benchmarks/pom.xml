<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.fabwatch</groupId>
    <artifactId>fabwatch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>fabwatch-benchmarks</artifactId>
  <description>The benchmarks and their yardsticks.</description>

  <dependencies>
    <dependency>
      <groupId>io.fabwatch</groupId>
      <artifactId>fabwatch-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>fabwatch-benchmarks</finalName>
    <plugins>
      <!-- The launcher starts this jar for `benchmark`. It lies beside fabwatch.jar, which it adds to its class path. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.basedir}/../app/target</outputDirectory>
          <archive>
            <manifest>
              <mainClass>io.fabwatch.app.cli.Fabwatch</mainClass>
            </manifest>
            <manifestEntries>
              <Class-Path>fabwatch.jar</Class-Path>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

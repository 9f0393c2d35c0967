<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.fabwatch</groupId>
    <artifactId>fabwatch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>fabwatch-console</artifactId>
  <description>The HTTP server, the pages of the console, and reports.</description>

  <dependencies>
    <dependency>
      <groupId>io.fabwatch</groupId>
      <artifactId>fabwatch-ingest</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.fabwatch</groupId>
      <artifactId>fabwatch-sink-elastic</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.fabwatch</groupId>
      <artifactId>fabwatch-history</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.j2html</groupId>
      <artifactId>j2html</artifactId>
      <version>1.6.0</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>6.7.0</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.fabwatch</groupId>
    <artifactId>fabwatch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>fabwatch-local</artifactId>
  <description>The embedded servers, the demo and the simulator.</description>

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
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>${kafka.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-server</artifactId>
      <version>${kafka.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-server-common</artifactId>
      <version>${kafka.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-metadata</artifactId>
      <version>${kafka.version}</version>
    </dependency>
  </dependencies>
</project>

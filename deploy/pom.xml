<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.fabwatch</groupId>
    <artifactId>fabwatch</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>fabwatch-deploy</artifactId>
  <packaging>pom</packaging>
  <description>The tarball.</description>

  <dependencies>
    <dependency>
      <groupId>io.fabwatch</groupId>
      <artifactId>fabwatch-benchmarks</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>${project.basedir}/tarball/assembly.xml</descriptor>
              </descriptors>
              <finalName>fabwatch-${project.version}</finalName>
              <outputDirectory>${project.basedir}/../app/target</outputDirectory>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
              <overrideUid>0</overrideUid>
              <overrideGid>0</overrideGid>
              <overrideUserName>root</overrideUserName>
              <overrideGroupName>root</overrideGroupName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

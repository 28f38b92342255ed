<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>umpire</groupId>
    <artifactId>umpire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>umpire-testkit</artifactId>
  <description>Scripted matches on a fake clock, through the real room</description>

  <properties>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

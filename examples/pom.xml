<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>umpire</groupId>
    <artifactId>umpire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>umpire-examples</artifactId>
  <description>Small games to learn from, in a jar for serve --games</description>

  <dependencies>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>examples</finalName>
  </build>
</project>

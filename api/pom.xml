<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>umpire</groupId>
    <artifactId>umpire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>umpire-api</artifactId>
  <description>What a game author sees</description>

  <properties>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>
</project>

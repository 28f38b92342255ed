<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>umpire</groupId>
    <artifactId>umpire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>umpire-games</artifactId>
  <description>The games that come with Umpire</description>

  <properties>
    <!-- Its simulations run long enough to gain from the optimising compiler. -->
    <test.jvm>-XX:+UseSerialGC</test.jvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

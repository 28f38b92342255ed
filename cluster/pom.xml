<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>umpire</groupId>
    <artifactId>umpire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>umpire-cluster</artifactId>
  <description>Rooms on several machines, placed by Pekko Cluster Sharding</description>

  <properties>
    <pekko.version>2.1.0</pekko.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pekko</groupId>
      <artifactId>pekko-cluster-sharding_2.13</artifactId>
      <version>${pekko.version}</version>
      <exclusions>
        <exclusion>
          <!-- Only persists remembered entities, which Umpire does not use. -->
          <groupId>org.lmdbjava</groupId>
          <artifactId>lmdbjava</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.pekko</groupId>
      <artifactId>pekko-slf4j_2.13</artifactId>
      <version>${pekko.version}</version>
    </dependency>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-games</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>umpire</groupId>
    <artifactId>umpire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>umpire-web</artifactId>
  <description>The TypeScript client and the site, with types generated from the Java records</description>

  <dependencies>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>umpire</groupId>
      <artifactId>umpire-games</artifactId>
      <version>${project.version}</version>
      <!-- Only the build reads them; a program that embeds the site doesn't get them. -->
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-types</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.command}</executable>
              <commandlineArgs>-cp %classpath umpire.web.GenerateTypes .</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>install-packages</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>npm</executable>
              <commandlineArgs>install --no-save --no-audit --no-fund --loglevel=error</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>build-site</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>npm</executable>
              <commandlineArgs>run --silent build</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>drop-old-site</id>
            <phase>process-classes</phase>
            <goals><goal>clean</goal></goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset><directory>${project.build.outputDirectory}/site</directory></fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>add-site</id>
            <phase>prepare-package</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/site</outputDirectory>
              <resources>
                <resource><directory>app/dist</directory></resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

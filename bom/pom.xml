<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.triptych</groupId>
    <artifactId>triptych-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>triptych-bom</artifactId>
  <packaging>pom</packaging>
  <description>One version for all of Triptych. Whatever the parent managed would reach users too, so it manages nothing.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-iocp-backend</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-apm</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-eap</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-tap</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-adapters</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.triptych</groupId>
        <artifactId>triptych-weaver</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.triptych</groupId>
    <artifactId>triptych-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>triptych-adapters</artifactId>
  <description>Joins the three patterns to each other, to callback APIs, to Flow and to Vavr.</description>

  <dependencies>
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
      <groupId>io.vavr</groupId>
      <artifactId>vavr</artifactId>
      <version>1.0.1</version>
    </dependency>
  </dependencies>
</project>

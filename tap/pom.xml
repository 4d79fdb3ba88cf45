<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.triptych</groupId>
    <artifactId>triptych-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>triptych-tap</artifactId>
  <description>The task-based pattern.</description>

  <dependencies>
    <dependency>
      <groupId>dev.triptych</groupId>
      <artifactId>triptych-iocp-backend</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.triptych</groupId>
    <artifactId>triptych-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>triptych-core</artifactId>
  <description>The complete-once cell, cancellation, contexts, the completion port, the thread pool and clocks.</description>
</project>

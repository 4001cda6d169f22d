<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.halflight</groupId>
    <artifactId>halflight</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>bench</artifactId>
  <name>Halflight bench</name>
  <description>Benchmarks against Mesa llvmpipe; never shipped</description>

  <dependencies>
    <dependency>
      <groupId>dev.halflight</groupId>
      <artifactId>simd-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.halflight</groupId>
      <artifactId>reference</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.halflight</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>application</id>
  <baseDirectory>halflight-${project.version}</baseDirectory>

  <fileSets>
    <fileSet>
      <directory>${project.parent.basedir}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
        <include>scripts/find-jdk.sh</include>
        <include>scripts/prepare.sh</include>
        <include>scripts/UpgradeClasses.java</include>
      </includes>
    </fileSet>
  </fileSets>

  <files>
    <file>
      <source>${project.parent.basedir}/halflight</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/assembly/halflight.cmd</source>
      <lineEnding>crlf</lineEnding>
    </file>
  </files>

  <!-- The JVM opens every jar on its class path, so those that only one command needs are kept apart. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <exclude>org.lwjgl:*</exclude>
        <exclude>com.formdev:*</exclude>
        <exclude>dev.halflight:verify</exclude>
        <exclude>net.jqwik:*</exclude>
        <exclude>org.junit*:*</exclude>
        <exclude>org.opentest4j:*</exclude>
        <exclude>org.apiguardian:*</exclude>
      </excludes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/view</outputDirectory>
      <includes>
        <include>org.lwjgl:*</include>
        <include>com.formdev:*</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/verify</outputDirectory>
      <includes>
        <include>dev.halflight:verify</include>
        <include>net.jqwik:*</include>
        <include>org.junit*:*</include>
        <include>org.opentest4j:*</include>
        <include>org.apiguardian:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>

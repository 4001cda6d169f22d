<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.halflight</groupId>
    <artifactId>halflight</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>verify</artifactId>
  <name>Halflight verify</name>
  <description>Properties that check the renderer on this JVM and CPU</description>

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
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- AllocationTest counts the bytes of all threads in its JVM. -->
          <reuseForks>false</reuseForks>
        </configuration>
        <executions>
          <!-- Stands for a JVM in which C2 compiles a kernel before the Vector API has a profile of its lane count. -->
          <execution>
            <id>without-type-profiles</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <test>AllocationTest</test>
              <argLine>--add-modules jdk.incubator.vector -XX:-UseTypeProfile</argLine>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutates the renderer and runs the properties against each mutant; see docs/verification.md. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <crossModule>true</crossModule>
              <targetClasses>
                <class>dev.halflight.shading.Equations*</class>
                <class>dev.halflight.shading.LightSum*</class>
                <class>dev.halflight.shading.LightUniforms*</class>
                <class>dev.halflight.shading.ShadowLookup*</class>
                <class>dev.halflight.shading.Studio*</class>
                <class>dev.halflight.texture.*</class>
                <class>dev.halflight.raster.Coverage*</class>
                <class>dev.halflight.raster.DepthRasterizer*</class>
                <class>dev.halflight.raster.Samples*</class>
                <class>dev.halflight.raster.ScreenTriangle*</class>
                <class>dev.halflight.raster.TinyRasterizer*</class>
                <class>dev.halflight.raster.TriangleCulling*</class>
                <class>dev.halflight.raster.TriangleSetup*</class>
              </targetClasses>
              <!-- Static fields name the methods that describe kernels, which PIT would take for run-once code. -->
              <features>-FSTATI</features>
              <excludedMethods>&lt;clinit&gt;</excludedMethods>
              <targetTests>dev.halflight.verify.MutantHunt</targetTests>
              <mutators>
                <mutator>DEFAULTS</mutator>
                <!-- Kernels are written as a.add(b), which the defaults leave alone; this turns that into a. -->
                <mutator>EXPERIMENTAL_NAKED_RECEIVER</mutator>
              </mutators>
              <parseSurefireArgLine>false</parseSurefireArgLine>
              <argLine>--add-modules jdk.incubator.vector -XX:+UseSerialGC -Xmx1g</argLine>
              <outputFormats>HTML,CSV</outputFormats>
              <mutationThreshold>90</mutationThreshold>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.offslice</groupId>
    <artifactId>offslice-build</artifactId>
    <version>0.3.0</version>
    <relativePath>../build/pom.xml</relativePath>
  </parent>

  <artifactId>offslice-native-tests</artifactId>
  <description>Tests against the outside world: real Go, C, SBE, the module path and the docs.</description>

  <properties>
    <!-- Arrow reaches into java.nio. -->
    <test.module.args>--enable-native-access=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED</test.module.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.offslice</groupId>
      <artifactId>offslice</artifactId>
    </dependency>
    <dependency>
      <groupId>org.agrona</groupId>
      <artifactId>agrona</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-buffer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>arrow-vector</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>arrow-memory-unsafe</artifactId>
      <version>${arrow.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>arrow-c-data</artifactId>
      <version>${arrow.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Arrow's class files have its annotations, and javac warns if it cannot read them. -->
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker-qual</artifactId>
      <version>3.53.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>1.5.6.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- For OldAgronaTest and NettyLinkageTest. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>old-agrona</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/old-agrona</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.agrona</groupId>
                  <artifactId>agrona</artifactId>
                  <version>1.12.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.agrona</groupId>
                  <artifactId>agrona</artifactId>
                  <version>1.13.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.agrona</groupId>
                  <artifactId>agrona</artifactId>
                  <version>1.23.1</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.agrona</groupId>
                  <artifactId>agrona</artifactId>
                  <version>2.0.1</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <id>old-netty</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/old-netty</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>io.netty</groupId>
                  <artifactId>netty-buffer</artifactId>
                  <version>4.1.138.Final</version>
                </artifactItem>
                <artifactItem>
                  <groupId>io.netty</groupId>
                  <artifactId>netty-common</artifactId>
                  <version>4.1.138.Final</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Generates SBE codecs from each schema, when a schema is newer than they are. -->
    <profile>
      <id>sbe</id>
      <activation>
        <file>
          <exists>${basedir}/src/test/resources/sbe</exists>
        </file>
      </activation>
      <properties>
        <sbe.codecs>${project.build.directory}/generated-sbe</sbe.codecs>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.2.0</version>
            <dependencies>
              <dependency>
                <groupId>uk.co.real-logic</groupId>
                <artifactId>sbe-tool</artifactId>
                <version>1.38.1</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>generate-test-sources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <apply executable="${java.home}/bin/java" parallel="true" skipemptyfilesets="true" failonerror="true">
                      <arg value="--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED"/>
                      <arg value="-Dsbe.output.dir=${sbe.codecs}"/>
                      <arg value="-Dsbe.validation.stop.on.error=true"/>
                      <arg value="-cp"/>
                      <arg pathref="maven.plugin.classpath"/>
                      <arg value="uk.co.real_logic.sbe.SbeTool"/>
                      <fileset dir="${project.basedir}/src/test/resources/sbe" includes="*.xml"/>
                      <mergemapper to="${sbe.codecs}/stamp"/>
                    </apply>
                    <touch file="${sbe.codecs}/stamp" mkdirs="true" verbose="false"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.build.testSourceDirectory}</root>
                    <root>${sbe.codecs}</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.triptych</groupId>
    <artifactId>triptych-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>triptych-property-tests</artifactId>
  <description>Proofs that span modules: contracts, properties, module rules and the code in the docs.</description>

  <properties>
    <runnable.name>replay</runnable.name>
    <runnable.main>dev.triptych.replay.Replay</runnable.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.triptych</groupId>
      <artifactId>triptych-testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.triptych</groupId>
      <artifactId>triptych-adapters</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.triptych</groupId>
      <artifactId>triptych-weaver</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.core</artifactId>
      <version>0.8.16</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.triptych</groupId>
              <artifactId>triptych-weaver</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The contracts on the iocp driver, with a Windows JDK under Wine. -->
    <profile>
      <id>wine</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>under-wine</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <jvm>${project.basedir}/wine/bin/java</jvm>
                  <!-- Under Wine, reading a standard input that is a Unix pipe throws. -->
                  <forkNode implementation="org.apache.maven.plugin.surefire.extensions.SurefireForkNodeFactory"/>
                  <includes>
                    <include>*ContractTest</include>
                  </includes>
                  <failIfNoTests>true</failIfNoTests>
                  <reportNameSuffix>wine</reportNameSuffix>
                  <systemPropertyVariables>
                    <expectedDriver>iocp</expectedDriver>
                  </systemPropertyVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

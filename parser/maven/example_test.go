package maven_test

import (
	"fmt"
	"io/fs"
	"log"
	"testing/fstest"

	"depcheck/parser/maven"
	"depcheck/project"
)

// memory is a build's files, and a Source with nothing downloaded.
type memory struct{ fstest.MapFS }

func (memory) Root() string { return "/app" }

func (m memory) Read(name string) (string, error) {
	text, err := m.ReadFile(name)
	return string(text), err
}

func (m memory) List(dir string) ([]fs.DirEntry, error) { return m.ReadDir(dir) }

func (m memory) Exists(name string) bool {
	_, err := m.Stat(name)
	return err == nil
}

func (memory) POM(project.Coordinate) (text, path string, err error) { return "", "", fs.ErrNotExist }

const pom = `<project>
  <groupId>com.example</groupId><artifactId>app</artifactId><version>1</version>
  <properties><nd4j.version>1.0.0-M2.1</nd4j.version></properties>
  <dependencies>
    <dependency><groupId>org.nd4j</groupId><artifactId>nd4j-api</artifactId><version>${nd4j.version}</version></dependency>
  </dependencies>
</project>`

func Example() {
	files := memory{fstest.MapFS{"pom.xml": {Data: []byte(pom)}}}
	build, err := maven.Read(files, project.Environment{OS: "linux", Arch: "x86_64", Java: 17}, files)
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range build.Modules[0].Dependencies {
		fmt.Println(d.Coordinate(), "is declared at", d.At, "and gets its version at", d.Version.At())
	}
	// Output: org.nd4j:nd4j-api:1.0.0-M2.1 is declared at pom.xml:5 and gets its version at pom.xml:3
}

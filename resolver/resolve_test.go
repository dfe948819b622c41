package resolver

import (
	"fmt"
	"strings"
	"testing"

	"depcheck/project"
)

// policyCases give the first module's classpath under each tool. An empty answer is not asked of that tool.
var policyCases = []struct{ name, libraries, build, maven, gradle string }{
	{"conflict", "a:1 -> x:1\nb:1 -> c:1\nc:1 -> x:2", "app -> a:1, b:1", "a:1 x:1 b:1 c:1", "a:1 b:1 c:1 x:2"},
	{"conflict at one depth", "a:1 -> x:1\nb:1 -> x:2", "app -> a:1, b:1", "a:1 x:1 b:1", "a:1 b:1 x:2"},
	{"beta and milestone", "a:1 -> x:1.0-M2.1\nb:1 -> x:1.0-beta7", "app -> a:1, b:1", "a:1 x:1.0-M2.1 b:1", "a:1 b:1 x:1.0-beta7"},
	{"the loser's dependencies go", "x:1 -> old:1, y:3\nx:2 -> new:1\na:1 -> x:2", "app -> x:1, a:1, y:1",
		"x:1 old:1 a:1 y:1", "a:1 x:2 y:1 new:1"},
	{"cycle", "a:1 -> b:1\nb:1 -> a:1", "app -> a:1", "a:1 b:1", "b:1 a:1"},
	{"scopes and optional", "a:1 -> t:1 test, p:1 provided, o:1 optional, r:1 runtime", "app -> a:1, own:1 optional",
		"a:1 r:1 own:1", "a:1 own:1 r:1"},
	{"tests do not raise a version", "t:1 -> x:2, only:1\na:1 -> x:1", "app -> t:1 test, a:1",
		"x:2 a:1 (t:1) (only:1)", "a:1 x:1 (t:1) (only:1)"},
	{"a direct test scope", "a:1 -> x:1\nx:1 -> y:1", "app -> a:1, x:1 test", "a:1 (x:1) (y:1)", "a:1 x:1 y:1"},
	{"exclusion on one path", "a:1 -> m:1\nb:1 -> m:1\nm:1 -> x:1", "app -> a:1 -x, b:1", "a:1 m:1 b:1", "a:1 b:1 m:1 x:1"},
	{"exclusion on all paths", "a:1 -> m:1\nb:1 -> m:1\nm:1 -> x:1, y:1", "app -> a:1 -x -y, b:1 -x", "a:1 m:1 b:1", "a:1 b:1 m:1 y:1"},
	{"wildcards", "a:1 -> x:1\nb:1 -> xy:1", "app -> a:1 -*, b:1 -x*", "a:1 b:1 xy:1", "a:1 b:1 xy:1"},
	{"self-dependency", "n:1 -> n:1:linux, api:1", "app -> n:1", "n:1 n:1:linux api:1", "n:1 api:1"},
	{"classifier alone", "n:1 -> api:1", "app -> n:1:linux", "n:1:linux api:1", "n:1:linux api:1"},
	{"classifiers of two versions", "", "app -> n:2, n:1:linux", "n:2 n:1:linux", "n:2 n:2:linux"},
	{"pom type", "all:1 pom -> x:1", "app -> all:1 pom", "x:1", "x:1"},
	{"relocation", "old:1 -> new:2 moved\nnew:2 -> x:1", "app -> old:1", "new:2 x:1", "new:2 x:1"},
	{"range", "x:1\nx:1.5\nx:2", "app -> x:[1,2)", "x:1.5", "x:1.5"},
	{"range against a version", "x:1\nx:2\nx:3\na:1 -> x:[2,3]", "app -> x:1, a:1", "a:1 x:3", "a:1 x:3"},
	{"range around a version", "x:1\nx:2\nx:3\na:1 -> x:[2,3]", "app -> x:2, a:1", "x:2 a:1", "a:1 x:2"},
	{"range of one", "", "app -> x:[2]", "x:2", "x:2"},
	{"range that nothing suits", "", "app -> x:[2,3]", "x:[2,3] [unread x app:1]", "x:[2,3] [unread x app:1]"},
	{"not cached", "a:1 -> absent:1, absent:1:linux", "app -> b:1, a:1, absent2:1 test",
		"b:1 a:1 absent:1 absent:1:linux (absent2:1) [unread absent app:2] [extra-unread absent2 app:3]",
		"b:1 a:1 absent:1 absent:1:linux (absent2:1) [unread absent app:2] [extra-unread absent2 app:3]"},
	{"damaged", "", "app -> damaged:1", "damaged:1 [damaged damaged app:1]", "damaged:1 [damaged damaged app:1]"},
	{"modules", "", "app -> @mid -y\nmid -> @low, t:1 test\nlow -> x:1, y:1, absent:1",
		"x:1 absent:1 @mid @low [unread absent low:3]", "x:1 absent:1 @mid @low [unread absent low:3]"},
	{"modules in a cycle", "", "app -> @lib, a:1\nlib -> @app, b:1", "b:1 a:1 @lib", "a:1 b:1 @lib"},

	{"management", "a:1 -> x:2, y:1, z:1\nz:1 -> deep:1", "app -> a:1, x:1 managed, y managed test, z managed -deep",
		"a:1 x:1 z:1 (y:1)", ""},
	{"a managed scope beats the parent's", "t:1 -> x:1", "app -> t:1 test, x managed runtime", "x:1 (t:1)", ""},
	{"management knows classifiers", "a:1 -> x:2:linux", "app -> a:1, x:1 managed", "a:1 x:2:linux", ""},
	{"a library's management", "a:1 -> b:1, x:5 managed\nb:1 -> x:1", "app -> a:1", "a:1 b:1 x:1", "a:1 b:1 x:1"},

	{"constraint", "a:1 -> x:2, y:2", "app -> a:1, x:1 managed, y:3 managed, unused:1 managed", "", "a:1 x:2 y:3"},
	{"platform", "bom:1 pom -> x:2 managed, y:1 managed", "app -> bom:1 platform, x, y:3", "", "x:2 y:3"},
	{"enforced platform", "bom:1 pom -> y:1 managed", "app -> bom:1 platform force, y:3", "", "y:1"},
	{"unread platform", "", "app -> absent:1 platform, x", "", "x: [unread absent app:1] [unread x app:2]"},
	{"forced", "a:1 -> x:3, y:3", "app -> a:1, x:2, x:1 managed force, y:1 force", "", "a:1 x:1 y:1"},
	{"a used module's force", "a:1 -> x:3", "app -> @lib\nlib -> a:1, x:1 managed force", "", "a:1 x:3 @lib"},
	{"strict", "a:1 -> x:3", "app -> a:1, x:1 strict", "", "a:1 x:1"},
	{"strict in a used module", "a:1 -> x:3", "app -> @lib, a:1\nlib -> x:1 strict", "", "a:1 x:1 @lib [broken x lib:1]"},
	{"preferred", "a:1 -> x:1", "app -> a:1, x:2 prefer, y:2 prefer", "", "a:1 x:1 y:2"},
	{"Spring's block", "bom:1 pom -> x:1 managed, y:1 managed, z:1 managed\na:1 -> x:3, y:3",
		"app -> a:1, y:2, z, bom:1 managed platform spring", "", "a:1 y:2 z:1 x:1"},
	{"prefix", "x:1.1\nx:1.10\nx:2.0", "app -> x:1.+", "", "x:1.10"},
	{"intransitive", "a:1 -> x:1", "app -> a:1 intransitive", "", "a:1"},
	{"excluded from the configuration", "a:1 -> x:1", "app -> a:1, x:1, x excluded", "", "a:1"},
	{"JavaCPP's plugin", "n-platform:1 -> n:1, n:1:linux-x86_64, n:1:linux-x86_64-redist, n:1:windows-x86_64",
		"app -> n-platform:1, linux-x86_64 javacpp", "", "n-platform:1 n:1 n:1:linux-x86_64 n:1:linux-x86_64-redist"},
	{"versions that chase each other", "a:1 -> b:2\nb:2 -> a:2", "app -> a:1, b:1", "", "b:2 a:2"},
}

func TestPolicies(t *testing.T) {
	for _, c := range policyCases {
		for tool, want := range map[project.Tool]string{project.Maven: c.maven, project.Gradle: c.gradle} {
			if want == "" {
				continue
			}
			if got := summary(Resolve(newBuild(tool, c.build), newMemory(c.libraries))[0]); got != want {
				t.Errorf("%s, %s:\n got %s\nwant %s", c.name, tool, got, want)
			}
		}
	}
}

func TestDamagedPOMIsNamed(t *testing.T) {
	gaps := Resolve(newBuild(project.Maven, "app -> damaged:1"), memory{})[0].Gaps
	if len(gaps) != 1 || !strings.Contains(gaps[0].Reason, "damaged-1.pom:3") {
		t.Errorf("got %+v", gaps)
	}
}

// BenchmarkLargeBuild resolves 200 modules, each using three others and ten of 300 libraries.
func BenchmarkLargeBuild(b *testing.B) {
	var libraries, modules strings.Builder
	for i := range 300 {
		for version := 1; version <= 2; version++ {
			fmt.Fprintf(&libraries, "l%d:%d -> l%d:1, l%d:1, l%d:%d\n", i, version, i/2, i/3, i*3/4, 1+i%2)
		}
	}
	for i := range 200 {
		fmt.Fprintf(&modules, "m%d -> @m%d, @m%d, @m%d, junit:1 test", i, i/2, i/3, i/5)
		for j := range 10 {
			fmt.Fprintf(&modules, ", l%d:1", (i*7+j*31)%300)
		}
		modules.WriteString("\n")
	}
	source := newMemory(libraries.String())
	for _, tool := range []project.Tool{project.Maven, project.Gradle} {
		build := newBuild(tool, modules.String())
		b.Run(string(tool), func(b *testing.B) {
			for b.Loop() {
				Resolve(build, source)
			}
		})
	}
}

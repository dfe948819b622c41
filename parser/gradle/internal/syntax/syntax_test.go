package syntax

import "testing"

var understood = map[string][]string{
	"build.gradle": {
		"#!/usr/bin/env groovy\nimport static a.B.*\nimport a.B as C",
		"def (a, b) = [1, 2]; Map<String, List<String>> m = [:]; final int[] n = [1] as int[]",
		"private static String f(String a, int b = 1, Object... rest) throws Exception { return a }",
		"x = a ? b\n  : c\ny = d\n  ?: e\nz = f\n  .g()\n  ?.h",
		`p = ~/a\/b$/; q = a / b / c; r = $/a/b$$/$; s = '''a'b'''; t = "${ -> a } $a.b \$ ${m["k"]}"`,
		"for (int i = 0; i < 3; i++) { continue }\nfor (String s : list) println s\ndo { i-- } while (i > 0)",
		"try { a() } catch (A | B e) { } finally { }\nassert a : 'b'\nouter: while (a) break outer",
		"@CompileStatic\nclass A extends B implements C {\n  @Input String a\n  A() { }\n  enum D { E, F }\n}",
		"task a(type: B, dependsOn: ['c']) { }\ntask d << { }\ntask 'e'\nid 'f' version '1' apply false",
		"def a = (String) b; c = new D<E>(1) { }; f(*g, (h): 1, 'i': 2); j.&k; l.@m; n >> 1; o !in p; q.r(s -> t)",
		"switch (a) { case 1, 2 -> b; default -> c }",
	},
	"build.gradle.kts": {
		"@file:Suppress(\"a\")\npackage a.b\ntypealias C = (D) -> E",
		"val a: Map<String, (Int) -> Unit>? = null; val (b, c) = d to e; var f by g<H>(); val I.j get() = k",
		"inline fun <reified T : Any> List<T>.a(vararg b: T, c: T.() -> Unit = {}): T? = null",
		"when (val a = b) { is C, !is D -> e; in 1..2 -> { }\n else -> if (f) g else h }",
		"a.forEach loop@{ (b, c): D -> if (b < c) return@loop }\ne(F::class.java, ::g)!!.h as? I ?: throw J()",
		"data class A(val b: Int) : C(), D { companion object { const val E = 1 } }\nenum class F { G, H }\nval i = object : J { }",
		"val a = \"\"\"b \\ ${'$'} \"c\"\"\"\"; val d = try { 1 } catch (e: E) { 2 }; `f-g`; val h = fun(i: Int) = i",
	},
}

func badNodes(file *File) (lines []int) {
	Walk(file.Body, func(n Node) bool {
		if bad, ok := n.(*Bad); ok {
			lines = append(lines, file.Span(bad.Range).Line)
		}
		return true
	})
	return lines
}

func TestUnderstood(t *testing.T) {
	for name, texts := range understood {
		for _, text := range texts {
			if file, err := Parse(name, text); err != nil {
				t.Errorf("%s: %v", text, err)
			} else if lines := badNodes(file); lines != nil {
				t.Errorf("lines %v of this %s are not understood:\n%s", lines, name, text)
			}
		}
	}
}

func TestRecovery(t *testing.T) {
	file, err := Parse("build.gradle", "a {\n  b 'never closed\n  c(1 2\n  )\n  d 'fine'\n}\n}\ne()\n")
	if err != nil {
		t.Fatal(err)
	}
	if lines := badNodes(file); len(lines) != 3 || lines[0] != 2 || lines[1] != 3 || lines[2] != 7 {
		t.Errorf("bad lines are %v, want [2 3 7]", lines)
	}
	if last := file.Slice(file.Body.Stmts[len(file.Body.Stmts)-1]); last != "e()" {
		t.Errorf("the last statement is %q", last)
	}
}

// FuzzParse checks that any text gives a tree whose nodes lie inside it.
func FuzzParse(f *testing.F) {
	for _, texts := range understood {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for name := range understood {
			file, err := Parse(name, text)
			if err != nil {
				continue
			}
			Walk(file.Body, func(n Node) bool {
				if r := n.Pos(); r.Start > r.End || !file.Body.Covers(r) {
					t.Fatalf("%T covers %v of %d bytes", n, r, len(text))
				}
				return true
			})
		}
	})
}

package catalog

import (
	"reflect"
	"testing"
)

func TestTypedImportsAgreeWithTheJarsThatWereRead(t *testing.T) {
	requireSource(t, Windows().Sources, Windows().ConstantMutex.Source, "the mutex")
	requireSource(t, Windows().Sources, Windows().Zlib.Source, "zlib")
	compared := 0
	for _, stack := range Stacks() {
		for _, library := range stack.Facts().Libraries {
			for _, typed := range library.Imports {
				requireSource(t, stack.Facts().Sources.Get(), typed.Source, library.Name)
			}
		}
		for _, rows := range stack.read() {
			for _, row := range rows {
				c, _ := ParseCoordinate(stack.Groups[0] + ":" + row().Jar)
				j, ok := stack.Recognise(c)
				read := row().Needs["windows-x86_64"].Imports
				if !ok || read.DLLs == nil || j.Library.Imports == nil {
					continue
				}
				if compared++; !reflect.DeepEqual(j.ImportsOr(Imports{}), read) {
					t.Errorf("%s: typed %v, read %v", row().Jar, j.ImportsOr(Imports{}), read)
				}
			}
		}
	}
	if compared == 0 {
		t.Error("no jar was compared")
	}
}

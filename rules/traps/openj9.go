package traps

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/rules"
)

var j9Stack = &catalog.Stack{Name: "openj9", Title: "OpenJ9", Sides: struct{ GPU, CPU string }{"GPU support", "CPU"}}

// j9Usage is what a module asks of OpenJ9's GPU support.
type j9Usage struct {
	// sortOptions are the com.ibm.gpu properties, and jit is the -Xjit option that names enableGPU.
	sortOptions []rules.Option
	jit         *rules.Option
	// imports is where the sources use CUDA4J or com.ibm.gpu.
	imports project.Span
	// sorts and offloads say whether the sort options and jit take effect.
	sorts, offloads bool
}

// j9OnJVM is that usage on one of the build's JVMs.
type j9OnJVM struct {
	*rules.UsageOnJVM
	*j9Usage
}

const j9Prefix = "-Dcom.ibm.gpu."

func detectJ9(m *rules.Program, in *rules.JVMView) *rules.Usage {
	j9 := j9Usage{imports: m.Subject.J9Imports[m.Module.Dir]}
	for i, o := range in.Options {
		switch {
		case strings.HasPrefix(o.Text, j9Prefix):
			j9.sortOptions = append(j9.sortOptions, o)
		case strings.HasPrefix(o.Text, "-Xjit:") && strings.Contains(strings.ToLower(o.Text), "enablegpu"):
			j9.jit = &in.Options[i]
		}
	}
	if len(j9.sortOptions) == 0 && j9.jit == nil && j9.imports.IsZero() {
		return nil
	}
	j9.sorts = (j9Switch(in, "enable") || j9Switch(in, "enforce")) && !j9Switch(in, "disable")
	j9.offloads = j9.jit != nil && laterJIT(in, j9.jit) == nil

	u := &rules.Usage{Program: m, Stack: j9Stack, At: j9.imports}
	u.GPU = &rules.Backend{Crash: rules.CrashesGPU, NoPlatform: rules.SkipsGPU, CUDA: &rules.CUDANeeds{NoDevice: rules.SkipsGPU, MinCompute: "3.0", NoKernels: rules.SkipsGPU}}
	switch {
	case !j9.imports.IsZero():
		// Code that calls the GPU itself gets an exception, not a fallback.
		u.GPU.Label = "CUDA4J"
	case len(j9.sortOptions) > 0:
		u.GPU.Label, u.CPU, u.At = "GPU sorting", &rules.Backend{}, j9.sortOptions[0].At()
		u.Tip = "Only Arrays.sort on int, long, float and double arrays of about 30,000 elements or more goes there (20,000 in IBM SDK 8). " +
			"To test the set-up, add -Dcom.ibm.gpu.enforce, which drops that threshold, and -Dcom.ibm.gpu.verbose, which logs each sort."
	default:
		u.GPU.Label, u.CPU, u.At = "JIT offload", &rules.Backend{}, j9.jit.At()
	}
	if u.At.IsZero() {
		u.At = project.Span{File: m.Module.File}
	}
	u.GPU.At = u.At
	if in.Machine != nil {
		if runtime := j9Runtime(in.Machine, true); runtime != nil {
			u.GPU.CUDA.Version = runtime.Version.Short()
		}
	}
	u.GPU.Platforms = []string{"linux-x86_64", "linux-ppc64le", "windows-x86_64"}
	u.Found = rules.Named(rules.RuleJ9Flag, j9OnJVM{&rules.UsageOnJVM{JVMView: in}, &j9}.flag())
	u.Traps = append(u.Traps, func(on *rules.UsageOnJVM) []rules.Finding {
		t := j9OnJVM{on, &j9}
		return slices.Concat(rules.Named(rules.RulePlatformUnsupported, t.platformUnsupported()), rules.Named(rules.RuleJ9WrongJVM, t.wrongJVM()),
			rules.Named(rules.RuleToolkitMissing, t.librariesMissing()), rules.Named(rules.RuleToolkitNotOnPath, t.librariesOffPath()), rules.Named(rules.RuleUnresolved, t.unresolved()))
	})
	return u
}

// j9Switch reports whether one of the sort properties is on.
func j9Switch(s *rules.JVMView, name string) bool {
	o, value := s.Property("com.ibm.gpu." + name)
	return o != nil && isJ9Value(value)
}

func isJ9Value(value string) bool {
	return slices.Contains([]string{"", "all", "sort"}, strings.ToLower(value))
}

// laterJIT returns the option that cancels this -Xjit: OpenJ9 reads only the last, unless told to merge them.
func laterJIT(s *rules.JVMView, jit *rules.Option) *rules.Option {
	merged := slices.ContainsFunc(s.Options, func(o rules.Option) bool { return o.Text == "-XX:+MergeCompilerOptions" })
	for i, o := range slices.Backward(s.Options) {
		if o.Text == "-Xint" || o.Text == "-Xnojit" || !merged && strings.HasPrefix(o.Text, "-Xjit") && &s.Options[i] != jit {
			return &s.Options[i]
		}
		if &s.Options[i] == jit {
			break
		}
	}
	return nil
}

// quote gives an option, with its origin where that is not the build.
func quote(o *rules.Option) string {
	if o.Origin == "" {
		return o.Text
	}
	return o.Text + " (from " + o.Origin + ")"
}

func (t j9OnJVM) platformUnsupported() []rules.Finding {
	if t.Supports(t.GPU) {
		return nil
	}
	return []rules.Finding{{
		Message: "OpenJ9 has no GPU support on " + t.Subject.Platform,
		Notes:   []string{"It has it on Linux for x86-64 and POWER, and on Windows for x86-64. A Jetson needs an OpenJ9 of your own, built with --enable-cuda."},
		Effect:  rules.SkipsGPU,
	}}
}

func (t j9OnJVM) wrongJVM() []rules.Finding {
	if t.Machine.Java.VM != "hotspot" {
		return t.sortingOnJava8()
	}
	notes := []string{"The build runs on " + rules.DescribeJava(t.Machine.Java) + ". Use an OpenJ9 JVM, such as IBM Semeru, or drop the OpenJ9 features."}
	switch {
	case t.jit != nil:
		return []rules.Finding{{Message: "HotSpot refuses to start with " + quote(t.jit), Notes: notes, At: t.jit.At(), Effect: rules.Crashes}}
	case !t.imports.IsZero():
		return []rules.Finding{{Message: "the sources use OpenJ9's GPU classes, which HotSpot does not have", Notes: notes, Effect: rules.Crashes}}
	}
	return []rules.Finding{{Message: "HotSpot ignores " + quote(&t.sortOptions[0]), Notes: notes, Effect: rules.SkipsGPU}}
}

// sortingOnJava8 follows OpenJ9's class library, which hands Arrays.sort to com.ibm.gpu.spi.GPUAssist only from Java 9.
// IBM's own SDK 8 has another class library, which does it too. Only the JVM's directory tells the two apart.
func (t j9OnJVM) sortingOnJava8() []rules.Finding {
	java := t.Machine.Java
	if java.Version != 8 || !t.sorts || t.offloads || !t.imports.IsZero() {
		return nil
	}
	home := strings.ToLower(strings.ReplaceAll(java.Home, `\`, "/"))
	says := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(home, name) })
	}
	f := rules.Finding{
		Message: "on Java 8, only IBM's own SDK heeds " + quote(&t.sortOptions[0]), Effect: rules.SkipsGPU,
		Notes: []string{"The build runs on " + rules.DescribeJava(java) + ". Semeru and the other builds of OpenJ9 sort on the GPU from Java 11."},
	}
	if f.Unsure = !says("semeru", "openj9", "openjdk", "-sem"); f.Unsure && says("ibm") {
		return nil
	}
	return []rules.Finding{f}
}

func (t j9OnJVM) flag() []rules.Finding {
	// An option that is off matters to the verdict only when nothing else asks for the GPU.
	var off rules.Effect
	if !t.sorts && !t.offloads && t.imports.IsZero() {
		off = rules.SkipsGPU
	}
	var findings []rules.Finding
	for _, o := range t.sortOptions {
		if f := t.sortOptionFault(o, off); f.Message != "" {
			f.At = o.At()
			findings = append(findings, f)
		}
	}
	if jit := t.jit; jit != nil && !t.offloads {
		findings = append(findings, rules.Finding{
			Message: quote(jit) + " is cancelled by the later " + quote(laterJIT(t.JVMView, jit)),
			Notes:   []string{"OpenJ9 heeds only the last option about its JIT. Several -Xjit options can be joined with commas."}, At: jit.At(), Effect: off,
		})
	} else if jit != nil && strings.Contains(jit.Text, "enforce") {
		findings = append(findings, rules.Finding{
			Message: quote(jit) + " sends loops to the GPU even where that is slower",
			Notes:   []string{"enforce is for testing a set-up. Take it out afterwards."}, At: jit.At(),
		})
	}
	if off != 0 && !slices.ContainsFunc(findings, func(f rules.Finding) bool { return f.Effect == off }) {
		findings = append(findings, rules.Finding{
			Message: "nothing switches OpenJ9's GPU sorting on", Notes: []string{"-Dcom.ibm.gpu.enable does."}, Severity: rules.Note, Effect: off,
		})
	}
	return findings
}

func (t j9OnJVM) sortOptionFault(o rules.Option, off rules.Effect) rules.Finding {
	key, value, _ := strings.Cut(o.Text, "=")
	switch name := strings.TrimPrefix(key, j9Prefix); {
	case name == "verbose" && strings.EqualFold(value, "false"):
		return rules.Finding{Message: quote(&o) + " switches logging on", Notes: []string{"Only its presence counts, not its value."}}
	case name == "verbose":
	case !slices.Contains([]string{"enable", "enforce", "disable"}, name):
		return rules.Finding{Message: "OpenJ9 has no option " + quote(&o), Notes: []string{"It knows enable, enforce, disable and verbose."}, Effect: off}
	case !isJ9Value(value):
		f := rules.Finding{Message: "OpenJ9 ignores " + quote(&o), Notes: []string{fmt.Sprintf("It takes no value, or all, or sort: write %s=sort.", key)}}
		if name != "disable" && !strings.EqualFold(value, "false") {
			f.Effect, f.Remedy.Rewrite = off, []remedy.Rewrite{{Value: o.Value, Text: key + "=sort"}}
		}
		return f
	case name == "disable" && (j9Switch(t.JVMView, "enable") || j9Switch(t.JVMView, "enforce")):
		return rules.Finding{Message: quote(&o) + " cancels the option that switches GPU sorting on", Notes: []string{"It wins whatever the order. Remove it."}, Effect: off}
	case name == "enforce" && t.sorts:
		return rules.Finding{
			Message: quote(&o) + " sends even tiny arrays to the GPU, which slows normal work",
			Notes:   []string{"It is for testing a set-up. Use -Dcom.ibm.gpu.enable afterwards."},
		}
	}
	return rules.Finding{}
}

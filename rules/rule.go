package rules

import (
	"cmp"
	"embed"
	"strings"
	"sync"
)

// Rule is one thing that depcheck looks for.
type Rule struct {
	Name RuleName

	// ofBuild needs no machine, and ofMachine runs once for each. Either may be nil, and a stack's own code may
	// report under the rule's name too.
	ofBuild   func(*Usage) []Finding
	ofMachine func(*UsageOnJVM) []Finding
	// needsCUDA has ofMachine run only where the usage's CUDA is set.
	needsCUDA bool
}

// All returns the rules, in the order in which their findings are reported: the build, then the card, then what lies
// between them.
func All() []Rule {
	return []Rule{
		{Name: RuleFileMisread, ofBuild: misreadFiles},
		{Name: RuleNotPublished, ofBuild: notPublished},
		{Name: RuleJarDamaged, ofBuild: jarDamaged},
		{Name: RuleNoBackend, ofBuild: noBackend},
		{Name: RuleClassesMissing, ofBuild: classesMissing},
		{Name: RuleMixedVersions, ofBuild: mixedScala},
		{Name: RuleMixedCUDA},
		{Name: RuleJavaCPPMismatch},
		{Name: RuleGPUNotRequested},
		{Name: RulePlatformUnsupported, ofBuild: platformUnsupported},
		{Name: RuleNativesMissing, ofBuild: nativesMissing},
		{Name: RuleJ9WrongJVM},
		{Name: RuleJ9Flag},
		{Name: RuleJavaTooOld, ofMachine: javaTooOld},
		{Name: RuleLibcUnsupported, ofMachine: libcUnsupported},
		{Name: RuleDLLMissing, ofMachine: dllMissing},
		{Name: RuleDLLTooOld, ofMachine: dllTooOld},
		{Name: RuleNoGPU, ofMachine: noGPU},
		{Name: RuleGPUNotGranted, ofMachine: gpuNotGranted, needsCUDA: true},
		{Name: RuleGPUHidden, ofMachine: gpuHidden},
		{Name: RuleGPUUnsupported, ofMachine: gpuUnsupported, needsCUDA: true},
		{Name: RuleGPUNeedsJIT, ofMachine: gpuNeedsJIT, needsCUDA: true},
		{Name: RuleDriverBroken, ofMachine: driverBroken},
		{Name: RuleDriverTooOld, ofMachine: driverTooOld, needsCUDA: true},
		{Name: RuleSmokeFailed, ofMachine: smokeFailed, needsCUDA: true},
		{Name: RuleToolkitMissing, ofMachine: toolkitMissing, needsCUDA: true},
		{Name: RuleToolkitNotOnPath, ofMachine: toolkitNotOnPath, needsCUDA: true},
		{Name: RuleToolkitOlder, ofMachine: toolkitOlder, needsCUDA: true},
		{Name: RuleCuDNNMissing, ofMachine: cudnnMissing, needsCUDA: true},
		{Name: RuleLibraryPathTypo, ofMachine: libraryPathTypo, needsCUDA: true},
		{Name: RuleKnownBad, ofMachine: knownBad},
		{Name: RuleBackendPriority},
		{Name: RuleCPUBackendLeak},
		{Name: RuleCPUTwin},
		{Name: RuleServicesNotMerged, ofBuild: servicesNotMerged},
		{Name: RuleFatJarBroken, ofBuild: fatJarBroken},
		{Name: RuleNativesHostOnly, ofBuild: nativesHostOnly},
		{Name: RuleBackendPropertyUnused, ofBuild: backendPropertyUnused},
		{Name: RuleUnresolved, ofBuild: unresolvedInBuild},
		{Name: RuleGPUUnused},
	}
}

var allRules = sync.OnceValue(All)

var ruleOrder = sync.OnceValue(func() map[RuleName]int {
	order := map[RuleName]int{}
	for i, rule := range All() {
		order[rule.Name] = i
	}
	return order
})

//go:embed pages/*.md
var pages embed.FS

// Page returns the rule's documentation, in Markdown. Its first paragraph is the summary.
func (r Rule) Page() string {
	page, _ := pages.ReadFile("pages/" + string(r.Name) + ".md")
	return string(page)
}

// Summary says in one sentence when the rule fires.
func (r Rule) Summary() string {
	first, _, _ := strings.Cut(r.Page(), "\n\n")
	return strings.ReplaceAll(first, "\n", " ")
}

// Named marks findings as a rule's, unless they name another.
func Named(rule RuleName, findings []Finding) []Finding {
	for i := range findings {
		findings[i].Rule = cmp.Or(findings[i].Rule, rule)
	}
	return findings
}

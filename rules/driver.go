package rules

import (
	"cmp"
	"fmt"
	"slices"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
)

// noDeviceEffect is what the GPU backend does when the driver offers it no card.
func (t *UsageOnJVM) noDeviceEffect() Effect {
	if t.GPU.CUDA.needsNVCC && t.Machine.NVCC != gpu.Yes && len(t.Machine.Toolkits) == 0 {
		return SkipsGPU
	}
	return t.GPU.CUDA.NoDevice
}

func noGPU(t *UsageOnJVM) []Finding {
	if t.GPU == nil || !LacksGPU(t.Machine) {
		return nil
	}
	f := noGPUFinding(t.Machine)
	switch {
	case t.GPU.Optional:
		f.Severity = Note
	case t.lacksGPUJar:
		f.Message += ", and the program asks for one"
	default:
		f.Message += ", and the " + t.noun() + " asks for one with " + t.GPU.Label
	}
	f.At, f.Effect = t.GPU.At, t.noDeviceEffect()
	if r := t.request; r.isSure() && r.how != nil && r.how.Lazy && t.Machine.Container == nil {
		f.Notes = append(f.Notes, "The program always asks, at "+r.at.String()+". To run here too, it has to ask only where there is a GPU.")
	}
	return []Finding{f}
}

func noGPUFinding(m *gpu.Machine) Finding {
	f := Finding{Message: "this machine has no NVIDIA GPU"}
	switch {
	case m.Container != nil:
	case slices.Contains(m.Hosts, gpu.Container) && isJetson(m):
		f.Notes = []string{"This is a container on a Jetson. Start it with `--runtime nvidia`."}
	case slices.Contains(m.Hosts, gpu.Container):
		f.Notes = []string{"This is a container. If its host has a GPU, start it with `--gpus all`; the host needs NVIDIA's Container Toolkit."}
	case slices.Contains(m.Hosts, gpu.WSL2):
		f.Notes = []string{"This is WSL2. If the computer has a GPU, install NVIDIA's driver in Windows, and none inside WSL."}
	case m.GPUs == nil:
		f.Notes = []string{"No NVIDIA driver is installed, so a card would not show. If there is one, install the driver."}
	}
	return f
}

func gpuHidden(t *UsageOnJVM) []Finding {
	if !t.Hidden {
		return nil
	}
	f := hiddenFinding(t.Machine)
	f.At, f.Effect = t.GPU.At, t.noDeviceEffect()
	f = t.BlameVariable(f, "CUDA_VISIBLE_DEVICES")
	if !t.mayHaveGPU() {
		f.Remedy = remedy.Remedy{}
	}
	return []Finding{f}
}

func hiddenFinding(m *gpu.Machine) Finding {
	value := m.Env["CUDA_VISIBLE_DEVICES"]
	f := Finding{
		Message: fmt.Sprintf("CUDA_VISIBLE_DEVICES=%q hides every GPU", value),
		Notes:   []string{"nvidia-smi ignores this variable, so it still shows the card."},
	}
	if value == "" {
		f.Message = "CUDA_VISIBLE_DEVICES is set and empty, which hides every GPU"
	}
	return f
}

func driverBroken(t *UsageOnJVM) []Finding {
	if t.GPU == nil || t.CUDA == nil && t.Machine.Driver.Fault == "" && !trippedByCompat(t.Machine) {
		return nil
	}
	f, broken := brokenDriverFinding(t.Machine)
	if !broken {
		return nil
	}
	f.At, f.Effect = t.GPU.At, t.noDeviceEffect()
	if fault := t.Machine.Driver.Fault; fault == gpu.Hangs || fault == gpu.Crashes {
		f.Effect = CrashesGPU
	}
	if floor := t.driverFloor(); t.Machine.Driver.Absent && floor.Documented != "" {
		f = adviseDriver(f, t.Machine, floor.Documented)
	}
	return []Finding{f}
}

func brokenDriverFinding(m *gpu.Machine) (Finding, bool) {
	if m.Driver.Absent && len(m.GPUs) > 0 {
		return Finding{Message: "there is an NVIDIA GPU, and no driver for it", Notes: nonEmpty(hostAdvice(m))}, true
	}
	if m.Driver.Fault == "" && !trippedByCompat(m) {
		return Finding{}, false
	}
	message, cure := describeFault(m)
	f := Finding{Message: message, Notes: nonEmpty(sentence(m.Driver.Detail), sentence(cure), hostAdvice(m))}
	f.Remedy = Step(remedy.RepairDriver, "", cure)
	return f, true
}

// trippedByCompat reports whether CUDA fails to start for a stale compat library. A kernel that ran shows otherwise.
func trippedByCompat(m *gpu.Machine) bool {
	return m.Driver.HasStaleCompat() && (m.Driver.Fault == "" || m.Driver.Fault == gpu.Mismatch) &&
		!slices.ContainsFunc(m.GPUs, func(g gpu.GPU) bool { return g.Smoke == gpu.Yes })
}

func (t *UsageOnJVM) driverFloor() catalog.DriverFloor { return FloorOn(t.Machine, t.GPU.CUDA.Version) }

// FloorOn returns the oldest driver for a CUDA version, as that machine numbers its drivers.
func FloorOn(m *gpu.Machine, cuda gpu.Version) catalog.DriverFloor {
	return catalog.FloorFor(cuda, driverSystem(m))
}

// driverSystem is the one by which a machine's driver is numbered. It is empty for JetPack, which has numbers of its own.
func driverSystem(m *gpu.Machine) string {
	switch {
	case isJetson(m):
		return ""
	case slices.Contains(m.Hosts, gpu.WSL2):
		return "windows"
	}
	return m.OS
}

func driverTooOld(t *UsageOnJVM) []Finding {
	f, old := OldDriverFinding(t.Machine, t.CUDA.Version)
	if !old {
		return refusedByToolkit(t)
	}
	f.Notes = append([]string{"That is the CUDA version of " + t.GPU.Label + ", which will report that there are no CUDA devices."}, f.Notes...)
	f.At, f.Effect = t.GPU.At, t.noDeviceEffect()
	return []Finding{f}
}

// OldDriverFinding is false when the driver can run a CUDA version.
func OldDriverFinding(m *gpu.Machine, cuda gpu.Version) (Finding, bool) {
	floor, driver := FloorOn(m, cuda), m.Driver
	has := string(driver.Version)
	switch {
	case isJetson(m):
		return oldJetPackFinding(m, cuda), jetsonRuns(m, cuda) == gpu.No
	case driver.Version == "" && driver.CUDA != "" && !catalog.DriverRuns(driver.CUDA, cuda):
		has = "that of CUDA " + string(driver.CUDA)
	case driver.Version == "" || !driver.Version.Less(floor.Tolerated) || !driver.Compat.Less(floor.Tolerated):
		return Finding{}, false
	}
	f := Finding{
		Message: fmt.Sprintf("CUDA %s needs driver %s or newer, and this machine has %s", cuda.Short(), floor.Documented, has),
		Notes:   nonEmpty(hostAdvice(m)),
	}
	if slices.Contains(m.Hosts, gpu.Container) && !slices.Contains(m.Hosts, gpu.WSL2) {
		f.Notes = append(f.Notes, "On a data centre card, NVIDIA's cuda-compat package in the image can stand in for a newer one.")
	}
	return adviseDriver(f, m, floor.Documented), true
}

// adviseDriver adds the step to a driver of at least that version, unless every such driver has dropped one of the cards.
func adviseDriver(f Finding, m *gpu.Machine, floor gpu.Version) Finding {
	last, card := remedy.LastDriver(m)
	if last != 0 {
		f.Notes = append(f.Notes, fmt.Sprintf("No driver after the %d series supports the %s.", last, cmp.Or(card.Name, "card")))
	}
	if !isJetson(m) && (last == 0 || floor.Major() <= last) {
		f.Remedy = Step(remedy.UpgradeDriver, "", string(floor))
	}
	return f
}

func smokeFailed(t *UsageOnJVM) []Finding {
	findings := smokeFindings(t.Cards)
	for i := range findings {
		findings[i].At, findings[i].Effect, findings[i].Unsure = t.GPU.At, CrashesGPU, len(findings) < len(t.Cards)
	}
	return findings
}

func smokeFindings(cards []gpu.GPU) []Finding {
	var findings []Finding
	for _, card := range cards {
		if card.Smoke == gpu.No {
			findings = append(findings, Finding{
				Message: "depcheck's own test kernel failed on the " + card.Name, Severity: Error,
				Notes: nonEmpty(sentence(card.SmokeDetail), "It needs only the driver, so the fault is not in the project. See what nvidia-smi says of the card."),
			})
		}
	}
	return findings
}

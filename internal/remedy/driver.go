package remedy

import (
	"fmt"
	"slices"

	"depcheck/gpu"
	"depcheck/internal/catalog"
)

// DropCompat is the cure for a forward-compatibility library that cannot serve.
const DropCompat = "take the compat directory off the library path, or remove the cuda-compat package"

// longTermBranch is the driver to name where a package's name needs one and any new one would do.
const longTermBranch = 580

// LastDriver returns the last driver branch that supports all of a machine's cards, and the card that it ends with. The
// branch is 0 while the newest supports them.
func LastDriver(m *gpu.Machine) (branch int, card gpu.GPU) {
	for _, g := range m.GPUs {
		if last := catalog.CardFor(g.Compute).LastDriver; last != 0 && (branch == 0 || last < branch) {
			branch, card = last, g
		}
	}
	return branch, card
}

func driverRecipe(m *gpu.Machine, floor gpu.Version) (r recipe) {
	wanted := "at least " + string(floor)
	if last, _ := LastDriver(m); last != 0 {
		wanted += fmt.Sprintf(" and at most the %d series, the last for this card", last)
	}
	switch {
	case slices.Contains(m.Hosts, gpu.WSL2):
		r.sentence = "upgrade NVIDIA's driver in Windows to " + wanted + "; install none inside WSL"
	case slices.Contains(m.Hosts, gpu.Container):
		r.sentence = "upgrade NVIDIA's driver on the container's host to " + wanted
	case m.Driver.Absent:
		r = driverPackage(m, floor, "install NVIDIA's driver, "+wanted+", and restart")
	default:
		r = driverPackage(m, floor, "upgrade NVIDIA's driver to "+wanted+", and restart")
	}
	if m.Driver.Compat != "" { // the new driver would make it stale
		r.sentence = DropCompat + "; then " + r.sentence
	}
	return r
}

// driverPackage follows the tables under "Kernel Modules" in NVIDIA's Driver Installation Guide. The open modules serve
// exactly the cards that still get new drivers, so there is no command for a card that is not known.
func driverPackage(m *gpu.Machine, floor gpu.Version, sentence string) recipe {
	if m.OS != "linux" || len(m.GPUs) == 0 || slices.ContainsFunc(m.GPUs, func(g gpu.GPU) bool { return g.Compute == "" }) {
		return recipe{sentence: sentence}
	}
	last, _ := LastDriver(m)
	ubuntu, debian := fmt.Sprintf("nvidia-driver-%d-open", max(floor.Major(), longTermBranch)), "nvidia-open"
	stream, rpm := "open-dkms", "nvidia-open"
	if last != 0 {
		ubuntu, debian = fmt.Sprint("nvidia-driver-", last), fmt.Sprint("cuda-drivers-", last)
		stream, rpm = fmt.Sprint(last, "-dkms"), fmt.Sprintf("'cuda-drivers-%d.*'", last)
	}
	const fromNVIDIA = "; with NVIDIA's package repository added"
	id, release := m.Distribution.ID, m.Distribution.Version.Major()
	likeRedHat := slices.Contains([]string{"rhel", "rocky", "almalinux", "centos", "ol", "amzn"}, id)
	switch {
	case id == "":
		return recipe{sentence: sentence + "; on Ubuntu", commands: []string{"sudo apt install " + ubuntu}}
	case id == "ubuntu", id == "linuxmint", id == "pop":
		return recipe{sentence: sentence, commands: []string{"sudo apt install " + ubuntu}}
	case id == "debian":
		return recipe{sentence: sentence + fromNVIDIA, commands: []string{"sudo apt install " + debian}}
	case likeRedHat && slices.Contains([]int{0, 8, 9, 2023}, release):
		return recipe{sentence: sentence + fromNVIDIA, commands: []string{"sudo dnf module switch-to nvidia-driver:" + stream, "sudo dnf install " + rpm}}
	case id == "fedora", likeRedHat && release == 10:
		return recipe{sentence: sentence + fromNVIDIA, commands: []string{"sudo dnf install " + rpm}}
	}
	return recipe{sentence: sentence}
}

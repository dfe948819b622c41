package gpu_test

import (
	"fmt"
	"log"

	"depcheck/gpu"
)

func Example() {
	machine, err := gpu.Parse("server.yaml", `
driver: 535.104.05
gpus:
  - {name: Tesla T4, compute: 7.5}
  - {name: NVIDIA A10, compute: 8.6}
env: {CUDA_DEVICE_ORDER: PCI_BUS_ID, CUDA_VISIBLE_DEVICES: 1}
`)
	if err != nil {
		log.Fatal(err)
	}
	cards, _ := machine.VisibleGPUs()
	for _, card := range cards {
		fmt.Println(machine.Name, "offers", card.Name, "with compute capability", card.Compute)
	}
	// Output: server offers NVIDIA A10 with compute capability 8.6
}

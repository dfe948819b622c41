package catalog

import (
	"slices"
	"testing"

	"depcheck/project"
)

func TestEveryPackedJarHasASource(t *testing.T) {
	for _, s := range folder() {
		for _, c := range s.Facts().Packing.Get() {
			if s.Facts().Sources.Get()[c.Source] == "" || !slices.Contains([]string{"", "gpu", "cpu"}, c.Side) || (c.Service == "") != (c.Provider == "") {
				t.Errorf("%s: %s lacks its source, its side or half of its service", s.Name, c.Jar)
			}
		}
	}
}

func TestNativesAreWhereEachLoaderLooks(t *testing.T) {
	for _, c := range []struct {
		stack          string
		id             project.Coordinate
		platform, want string
	}{
		{"nd4j", project.Coordinate{Group: "org.nd4j", Name: "nd4j-native", Version: "1.0.0-beta7", Classifier: "linux-x86_64-avx2"},
			"linux-x86_64", "org/nd4j/nativeblas/linux-x86_64-avx2/libnd4jcpu.so"},
		{"onnxruntime", project.Coordinate{Group: "com.microsoft.onnxruntime", Name: "onnxruntime_gpu", Version: "1.20.0"},
			"windows-x86_64", "ai/onnxruntime/native/win-x64/onnxruntime_providers_cuda.dll"},
		{"djl", project.Coordinate{Group: "ai.djl.pytorch", Name: "pytorch-native-cu124", Version: "2.4.0", Classifier: "win-x86_64"},
			"windows-x86_64", "pytorch/cu124/win-x86_64/torch.dll"},
		{"tensorflow", project.Coordinate{Group: "org.tensorflow", Name: "tensorflow-core-native", Version: "1.0.0", Classifier: "linux-x86_64-gpu"},
			"linux-x86_64", "org/tensorflow/internal/c_api/linux-x86_64-gpu/libjnitensorflow.so"},
		{"jcuda", project.Coordinate{Group: "org.jcuda", Name: "jcublas-natives", Version: "12.0.0", Classifier: "linux-x86_64"},
			"linux-x86_64", "lib/libJCublas2-12.0.0-linux-x86_64.so"},
		{"rapids", project.Coordinate{Group: "ai.rapids", Name: "cudf", Version: "24.02.0", Classifier: "cuda12"}, "linux-x86_64", "amd64/Linux/libcudf.so"},
	} {
		var got []string
		for _, contents := range ContentsOf(c.stack) {
			got = append(got, contents.Natives(c.id, c.platform)...)
		}
		if !slices.Contains(got, c.want) {
			t.Errorf("%s has %v, and not %s", c.id, got, c.want)
		}
	}
}

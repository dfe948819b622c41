# Deep Java Library. family.go describes the keys.

sources:
  poms: The published POMs of 0.33.0, and the build scripts in deepjavalibrary/djl.

values:
  - {releases: [0.33.0], set: {onnxruntime: 1.21.1}, source: poms}

libraries:
  - {group: ai.djl, names: [api], source: poms}
  - {group: ai.djl, names: [model-zoo, basicdataset], source: poms, brings: [api]}
  - {group: ai.djl.huggingface, names: [tokenizers], source: poms, brings: [api]}
  - {group: ai.djl.pytorch, names: [pytorch-engine], source: poms, brings: [api]}
  - {group: ai.djl.pytorch, names: [pytorch-model-zoo], source: poms, brings: [pytorch-engine]}
  - {group: ai.djl.pytorch, names: [pytorch-jni, pytorch-native-*], source: poms}
  - group: ai.djl.onnxruntime
    names: [onnxruntime-engine]
    source: poms
    brings: [api, {group: com.microsoft.onnxruntime, name: onnxruntime, version: <onnxruntime>}]

# Deep Java Library. family.go describes the keys.

sources:
  poms: The published POMs of 0.33.0, and the build scripts at the release tags of deepjavalibrary/djl.

values:
  # This holds from 0.33.0 to 0.36.0, and stands in for any release that is not listed: the CPU jar matters more than its version.
  - {set: {onnxruntime: 1.21.1}, source: poms}
  - {releases: [0.10.0], set: {onnxruntime: 1.5.2}, source: poms}
  - {releases: [0.11.0], set: {onnxruntime: 1.7.0}, source: poms}
  - {releases: [0.12.0], set: {onnxruntime: 1.8.0}, source: poms}
  - {releases: [0.13.0, 0.14.0], set: {onnxruntime: 1.9.0}, source: poms}
  - {releases: [0.15.0, 0.16.0], set: {onnxruntime: 1.10.0}, source: poms}
  - {releases: [0.17.0, 0.18.0], set: {onnxruntime: 1.11.0}, source: poms}
  - {releases: [0.19.0], set: {onnxruntime: 1.12.1}, source: poms}
  - {releases: [0.20.0], set: {onnxruntime: 1.13.1}, source: poms}
  - {releases: [0.21.0, 0.22.1], set: {onnxruntime: 1.14.0}, source: poms}
  - {releases: [0.23.0], set: {onnxruntime: 1.15.0}, source: poms}
  - {releases: [0.25.0], set: {onnxruntime: 1.16.0}, source: poms}
  - {releases: [0.26.0], set: {onnxruntime: 1.16.3}, source: poms}
  - {releases: [0.27.0, 0.28.0], set: {onnxruntime: 1.17.1}, source: poms}
  - {releases: [0.29.0], set: {onnxruntime: 1.18.0}, source: poms}
  - {releases: [0.30.0, 0.31.0, 0.31.1], set: {onnxruntime: 1.19.0}, source: poms}
  - {releases: [0.32.0], set: {onnxruntime: 1.20.0}, source: poms}

libraries:
  # What its BOM manages besides the native jars, which bom.go takes from the catalog.
  - group: ai.djl
    names: [bom]
    source: poms
    brings:
      [api, model-zoo, basicdataset, tokenizers, pytorch-engine, pytorch-model-zoo, tensorflow-engine, tensorflow-model-zoo,
       mxnet-engine, mxnet-model-zoo, onnxruntime-engine,
       {group: com.microsoft.onnxruntime, name: onnxruntime, version: <onnxruntime>},
       {group: com.microsoft.onnxruntime, name: onnxruntime_gpu, version: <onnxruntime>}]
  - {group: ai.djl, names: [api], source: poms}
  - {group: ai.djl, names: [model-zoo, basicdataset], source: poms, brings: [api]}
  - {group: ai.djl.huggingface, names: [tokenizers], source: poms, brings: [api]}
  - {group: ai.djl.pytorch, names: [pytorch-engine], source: poms, brings: [api]}
  - {group: ai.djl.pytorch, names: [pytorch-model-zoo], source: poms, brings: [pytorch-engine]}
  - {group: ai.djl.pytorch, names: [pytorch-jni, pytorch-native-*], source: poms}
  - {group: ai.djl.tensorflow, names: [tensorflow-model-zoo], source: poms, brings: [tensorflow-engine]}
  - {group: ai.djl.mxnet, names: [mxnet-model-zoo], source: poms, brings: [mxnet-engine]}
  - {group: ai.djl.tensorflow, names: [tensorflow-engine], source: poms, brings: [api]}
  - {group: ai.djl.mxnet, names: [mxnet-engine], source: poms, brings: [api]}
  - group: ai.djl.onnxruntime
    names: [onnxruntime-engine]
    source: poms
    brings: [api, {group: com.microsoft.onnxruntime, name: onnxruntime, version: <onnxruntime>}]

# JavaCPP's presets that have a GPU build, and the split redist jars. family.go describes the keys.

sources:
  poms: The published POM of pytorch-platform 2.7.1-1.5.12, and the platform POMs in bytedeco/javacpp-presets.

release: '-(\d+\.\d[.\d]*(?:-SNAPSHOT)?)$'

libraries:
  - {group: org.bytedeco, names: [pytorch, onnxruntime], source: poms, brings: [{name: javacpp, version: <release>}]}
  - group: org.bytedeco
    names: [pytorch-platform]
    source: poms
    brings:
      - &javacpp {name: javacpp-platform, version: <release>}
      - pytorch
      - {name: pytorch, platforms: linux-x86_64 macosx-x86_64 windows-x86_64}
      - {name: pytorch, platforms: macosx-arm64, from: 1.5.10}
  - group: org.bytedeco
    names: [onnxruntime-platform]
    source: poms
    brings:
      - *javacpp
      - onnxruntime
      - {name: onnxruntime, platforms: linux-x86_64 macosx-x86_64 windows-x86_64}
      - {name: onnxruntime, platforms: linux-arm64 macosx-arm64, from: 1.5.11}
  - {group: org.bytedeco, names: [pytorch-platform-gpu], source: poms,
     brings: [*javacpp, pytorch, &gpu {name: pytorch, platforms: linux-x86_64 windows-x86_64, classifier: <platform>-gpu}]}
  - {group: org.bytedeco, names: [onnxruntime-platform-gpu], source: poms, brings: [*javacpp, onnxruntime, {<<: *gpu, name: onnxruntime}]}
  - {group: org.bytedeco, names: [opencv-platform-gpu], source: poms, brings: [*javacpp, opencv, {<<: *gpu, name: opencv}]}
  - {group: org.bytedeco, names: [cuda-redist*], source: poms}
  - group: org.bytedeco
    names: [cuda-platform-redist-*]
    source: poms
    brings: [cuda-platform-redist, {name: cuda-redist-<*>, platforms: linux-x86_64 linux-arm64 windows-x86_64}]

# Deep Java Library. stacks.go and djl.go describe the keys. A library's versions are those of its native code.

title: DJL
order: 3
heeds:
  variables: [PYTORCH_FLAVOR, PYTORCH_VERSION, PYTORCH_PRECXX11, PYTORCH_LIBRARY_PATH, DJL_OFFLINE]
  options: [-Djna.library.path=, -DPYTORCH_, -Dai.djl.offline=, -Doffline=]
groups: [ai.djl, ai.djl.pytorch, ai.djl.tensorflow, ai.djl.mxnet, ai.djl.tensorrt]
other_groups: [ai.djl.huggingface, ai.djl.onnxruntime, ai.djl.sentencepiece]
packages: {ai/djl/: pytorch-engine, pytorch/: pytorch-engine}
shared_groups: [ai.djl]
names:
  ai.djl.pytorch: [pytorch-engine, pytorch-native, pytorch-jni, pytorch-model-zoo]
  ai.djl.tensorflow: [tensorflow-engine, tensorflow-native, tensorflow-api]
  ai.djl.mxnet: [mxnet-engine, mxnet-native]
loaders: [pytorch-engine, tensorflow-engine, mxnet-engine]
mapped: {native: ["*libdjl_torch.so", "*libdjl_trt.so"], gpu: ["libtorch_cuda*.so", "*libdjl_trt.so"], either: [libmxnet.so, libjnitensorflow.so]}

sources:
  readme: deepjavalibrary/djl engines/pytorch/pytorch-engine/README.md, and bom/ at the release tags.
  code: deepjavalibrary/djl Platform.java, CudaUtils.java and the engines' LibUtils.java. Platform.java was read at each tag.
  devices: deepjavalibrary/djl OrtModel.java, whose getSessionOptions returns early without options, and adds CUDA only for a GPU device.
  builder: pytorch/builder manywheel/build_cuda.sh and windows/cuda*.bat, on each release's branch. DJL repacks those builds.
  reported: The lists of architectures that users of PyTorch 2.7.1 printed, in nikopueringer/CorridorKey pull 141.
  natives: >-
    The flavours are those of the published pytorch-jni jars and of their build script; the BOMs of 0.20.0 and 0.21.0 still name
    cu116, for which PyTorch 1.13 has no JNI library. glibc is from deepjavalibrary/djl issue 1522 and pull 1313, pytorch/pytorch
    issues 113124 and 129555, and mlverse/torch issue 1414. cuDNN is from pytorch/builder windows/internal/cuda_install.bat.
  engine: >-
    The first version is read from each published pytorch-engine jar, and the others are in its README. The switches are from
    LibUtils.java, Platform.java and Utils.java at the release tags. 0.40.0's LibUtils has the same calls and strings as 0.36.0's.
    glibcxx is read from the pytorch-jni jar of the row's last release. modules are those in the published BOM of the offer.
    precxx11 is from the published BOMs of 0.15.0, 0.17.0, 0.19.0, 0.25.0 and 0.27.0 to 0.29.0, and for PyTorch 1.13.0 from the README.
  run: An array on Device.gpu(), with the published pytorch-native-cpu of DJL 0.32.0.
  removed: deepjavalibrary/djl pull 3765, and the published BOM of 0.36.0.
  poms: >-
    The published POMs of 0.33.0, those of onnxruntime-engine 0.24.0, 0.36.0 and 0.38.0, and the build scripts at the release tags of
    deepjavalibrary/djl.
  entries: The entries, service files and native methods of the published jars of 0.30.0. The others are taken to be alike.
  marks: The published jars of api, pytorch-engine, onnxruntime-engine, tokenizers and pytorch-jni of 0.32.0. The others are taken to be alike.
  extractor: The code that extracts the native libraries, in LibUtils.java of 0.30.0.

spelling: {windows-x86_64: win-x86_64, macosx-x86_64: osx-x86_64, macosx-arm64: osx-aarch64, linux-arm64: linux-aarch64}

libraries:
  - name: pytorch-native
    gpu: ["pytorch-native-<flavour>*:<platform>"]
    cpu: ["pytorch-native-cpu*:<platform>"]
    companions: [pytorch-native-<flavour>*, pytorch-native-cpu*]
    falls_back: {}
    moves: {cost: PyTorch goes from <from> to <to>. An older PyTorch may not load a model that a newer one saved.}
    source: code
    never:
      - {jar: "*:windows-x86_64", why: DJL spells that platform win-x86_64., source: readme}
      - &stale {jar: "pytorch-native-cu116*:*", from: 1.13.0, source: natives,
                why: "PyTorch 1.13 is for cu117, whatever the BOMs of 0.20.0 and 0.21.0 list."}
      - {<<: *stale, jar: "pytorch-native-cu102*:*"}
    # Those before 2.1.1 are in the published BOMs of 0.15.0, 0.17.0, 0.19.0 and 0.25.0.
    published: [1.10.0, 1.11.0, 1.12.1, 1.13.1, 2.0.1, 2.1.1, 2.2.2, 2.3.1, 2.4.0, 2.5.1, 2.7.1]
    builds:
      # glibc is that of the CPU build too, and of neither with -precxx11. cuDNN is given where DJL fails to load the bundled one on Windows.
      - {from: 1.7.1, to: 1.7.1, flavours: [cu101], cuda: 10.1, platforms: &x64 [linux-x86_64, windows-x86_64], source: natives,
         kernels: &volta
                  {linux-x86_64: {cubins: [3.7, 5.0, 6.0, 7.0], source: builder},
                   windows-x86_64: {cubins: [3.7, 5.0, 6.0, 6.1, 7.0, 7.5], ptx: 3.7, source: builder}}}
      - {from: 1.7.1, to: 1.9.0, flavours: [cu102], cuda: 10.2, platforms: *x64, source: natives, kernels: *volta}
      - {from: 1.9.1, to: 1.10.0, flavours: [cu102], cuda: 10.2, glibc: 2.27, platforms: *x64, source: natives, kernels: *volta}
      - {from: 1.11.0, to: 1.12.1, flavours: [cu102], cuda: 10.2, glibc: 2.27, platforms: [linux-x86_64], source: natives,
         kernels: {linux-x86_64: {cubins: [3.7, 5.0, 6.0, 7.0], source: builder}}}
      - {from: 1.7.1, to: 1.7.1, flavours: [cu110], cuda: 11.0, platforms: *x64, source: natives,
         kernels: {linux-x86_64: {cubins: [3.7, 5.0, 6.0, 7.0, 7.5, 8.0], source: builder},
                   windows-x86_64: {cubins: [3.7, 5.0, 6.0, 6.1, 7.0, 7.5, 8.0], ptx: 3.7, source: builder}}}
      - {from: 1.8.1, to: 1.9.0, flavours: [cu111], cuda: 11.1, platforms: *x64, source: natives,
         kernels: &ampere
                  {linux-x86_64: {cubins: [3.7, 5.0, 6.0, 7.0, 7.5, 8.0, 8.6], source: builder},
                   windows-x86_64: {cubins: [3.7, 5.0, 6.0, 6.1, 7.0, 7.5, 8.0, 8.6], ptx: 3.7, source: builder}}}
      - {from: 1.9.1, to: 1.9.1, flavours: [cu111], cuda: 11.1, glibc: 2.27, platforms: *x64, source: natives, kernels: *ampere}
      - {from: 1.10.0, to: 1.11.0, flavours: [cu113], cuda: 11.3, glibc: 2.27, platforms: *x64, source: natives, kernels: *ampere}
      - {from: 1.12.1, to: 1.12.1, flavours: [cu116], cuda: 11.6, glibc: 2.27, platforms: *x64, source: natives, kernels: *ampere}
      - {from: 1.13.0, to: 1.13.1, flavours: [cu117], cuda: 11.7, glibc: 2.27, platforms: *x64, source: natives, kernels: *ampere}
      - {from: 2.0.0, to: 2.0.1, flavours: [cu118], cuda: 11.8, glibc: 2.27, platforms: *x64, source: natives,
         kernels: {linux-x86_64: {cubins: [3.7, 5.0, 6.0, 7.0, 7.5, 8.0, 8.6, 9.0], source: builder},
                   windows-x86_64: {cubins: [3.7, 5.0, 6.0, 6.1, 7.0, 7.5, 8.0, 8.6, 9.0], ptx: 3.7, source: builder}}}
      - {from: 2.1.1, to: 2.3.1, flavours: [cu121], cuda: 12.1, glibc: 2.29, platforms: *x64, source: natives,
         kernels: &hopper
                  {linux-x86_64: {cubins: [5.0, 6.0, 7.0, 7.5, 8.0, 8.6, 9.0], source: builder},
                   windows-x86_64: {cubins: [5.0, 6.0, 6.1, 7.0, 7.5, 8.0, 8.6, 9.0], source: builder}}}
      - {from: 2.4.0, to: 2.5.1, flavours: [cu124], cuda: 12.4, cudnn: 9.1, glibc: 2.29, platforms: *x64, source: natives, kernels: *hopper}
      - {from: 2.7.1, to: 2.7.1, flavours: [cu128], cuda: 12.8, cudnn: 9, glibc: 2.29, platforms: *x64, source: natives,
         kernels: {linux-x86_64: {cubins: [7.5, 8.0, 8.6, 9.0, 10.0, 12.0], ptx: 12.0, source: reported},
                   windows-x86_64: {cubins: [5.0, 6.0, 6.1, 7.0, 7.5, 8.0, 8.6, 9.0, 10.0, 12.0], source: reported}}}
  - name: tensorflow-native
    gpu: ["tensorflow-native-<flavour>:<platform>", tensorflow-native-auto]
    cpu: ["tensorflow-native-cpu:<platform>"]
    falls_back: {}
    unseen: &other-engine Of DJL's engines, depcheck follows only how PyTorch's picks its native code.
    source: code
  - name: mxnet-native
    gpu: ["mxnet-native-<flavour>mkl:<platform>", mxnet-native-auto]
    cpu: ["mxnet-native-mkl:<platform>"]
    falls_back: {}
    unseen: *other-engine
    source: code
  - name: tensorrt
    gpu: [tensorrt]
    unseen: It needs the TensorRT, CUDA and cuDNN that it was built with. depcheck does not look for them.
    never:
      - {jar: tensorrt, from: 0.34.0, why: DJL 0.34.0 removed its TensorRT engine., source: removed}
    source: code

wraps:
  - {jars: [onnxruntime-engine], stack: onnxruntime, asks: tries, source: code}

demands:
  - jars: [pytorch-engine]
    stack: djl
    has: {word: gpu, is_call: true, before: '(\b(optDevice|newBaseManager)\s*\(|\bnewInstance\s*\([^;?]*,|[^=!]=)\s*Device\s*\.\s*$',
          compiled: '^ai/djl/Device\.gpu\S* (optDevice|newBaseManager|newInstance|=)$'}
    rivals: [onnxruntime-engine, tensorflow-engine, mxnet-engine, tensorrt, xgboost-gpu]
    source: run

bypasses:
  - &pinned
    jars: ["*-engine"]
    stack: djl
    # Device.cpu() for a model or a variable. Moving an array to the CPU is none of those.
    has: {word: cpu, before: '(\b(optDevices?|newInstance)\s*\([^;]*|[^=!]=\s*)\bDevice\s*\.\s*$|\b(optDevice\s*\(|newInstance\s*\([^;]*,)\s*$', after: &call '^\s*\(',
          compiled: '^ai/djl/Device\.cpu\S* (optDevices?|newInstance|=)( null)?$'}
    unless: [{word: gpu, after: *call}, {word: defaultDevice}, {word: getDevices}]
    why: It names Device.cpu(), and neither a GPU nor the default device. Leave the device out, or give Device.gpu().
    source: devices
  - {<<: *pinned, jars: [onnxruntime-engine], stack: onnxruntime}
  - jars: [onnxruntime-engine]
    stack: onnxruntime
    has: {word: newInstance, before: '\bModel\s*\.\s*$', compiled: '^ai/djl/Model\.'}
    unless:
      - {word: loadModel}
      # A third argument that is not null.
      - {word: load, after: '^\s*\((([^,();]|\(([^()]|\([^()]*\))*\))+,){2}\s*([^n\s]|n[^u]|nu[^l])', compiled: '\((L[^;]*;){3}\)\S* \S*$'}
    why: >-
      DJL's ONNX Runtime engine adds CUDA only to a model that is loaded with options. Call load(path, null, Map.of()), or load the
      model through Criteria.
    source: devices

engines:
  - &early {from: 0.10, to: 0.10, torch: [1.7.1], same_major: true, first_jar: true, source: readme}
  - {<<: *early, from: 0.11, to: 0.12, torch: [1.8.1]}
  - {<<: *early, from: 0.13, to: 0.13, torch: [1.9.0]}
  - &versions {<<: *early, from: 0.14, to: 0.14, torch: [1.9.1, 1.9.0, 1.8.1], heeds: [PYTORCH_VERSION, PYTORCH_PRECXX11], source: engine}
  - {<<: *versions, from: 0.15, to: 0.16, torch: [1.10.0, 1.9.1, 1.8.1], precxx11: cu113}
  - {<<: *versions, from: 0.17, to: 0.18, torch: [1.11.0, 1.10.0, 1.9.1], glibcxx: 3.4.21, precxx11: cu113}
  - &offline {<<: *versions, from: 0.19, to: 0.19, torch: [1.12.1, 1.11.0, 1.10.0], precxx11: cu116,
              heeds: [PYTORCH_VERSION, PYTORCH_PRECXX11, offline]}
  - {<<: *offline, from: 0.20, to: 0.20, torch: [1.13.0, 1.12.1, 1.11.0], bom_flavours: [cu116, cu102], glibcxx: 3.4.21, precxx11: cu117}
  - {<<: *offline, from: 0.21, to: 0.21, torch: [1.13.1, 1.12.1, 1.11.0], bom_flavours: [cu116, cu102], precxx11: cu117}
  - &flavours {from: 0.22, to: 0.22, torch: [1.13.1, 2.0.0, 1.12.1, 1.11.0], first_jar: true, source: engine,
               heeds: [PYTORCH_VERSION, PYTORCH_PRECXX11, offline, PYTORCH_FLAVOR]}
  - {<<: *flavours, from: 0.23, to: 0.23, torch: [1.13.1, 2.0.1, 1.12.1, 1.11.0]}
  - {<<: *flavours, from: 0.24, to: 0.25, torch: [2.0.1, 1.13.1, 1.12.1, 1.11.0], glibcxx: 3.4.21, precxx11: cu118}
  - {<<: *flavours, from: 0.26, to: 0.26, torch: [2.1.1, 2.0.1, 1.13.1],
     heeds: &all [PYTORCH_VERSION, PYTORCH_PRECXX11, offline, PYTORCH_FLAVOR, DJL_OFFLINE, ai.djl.offline]}
  - {<<: *flavours, from: 0.27, to: 0.27, torch: [2.1.1, 1.13.1], glibcxx: 3.4.21, precxx11: cu121, heeds: *all}
  - {<<: *flavours, from: 0.28, to: 0.28, torch: [2.2.2, 2.3.0, 2.1.2, 1.13.1], glibcxx: 3.4.26, precxx11: cu121, heeds: *all}
  - {from: 0.29, to: 0.29, torch: [2.3.1, 2.2.2, 2.1.2, 1.13.1], glibcxx: 3.4.26, precxx11: cu121, heeds: *all, source: engine}
  - {from: 0.30, to: 0.30, torch: [2.4.0, 2.3.1, 2.1.2, 1.13.1], glibcxx: 3.4.26, heeds: *all, source: engine}
  - {from: 0.31, to: 0.31, torch: [2.5.1, 2.4.0, 2.3.1, 2.1.2, 1.13.1], heeds: *all, source: engine}
  - {from: 0.32, to: 0.33, torch: [2.5.1, 2.3.1, 2.1.2, 1.13.1], glibcxx: 3.4.26, heeds: *all, source: engine}
  - from: 0.34
    to: 0.36
    torch: [2.7.1, 2.5.1, 1.13.1]
    glibcxx: 3.4.26
    heeds: *all
    source: engine
    offer: 0.36.0
    modules:
      ai.djl: [bom, api, basicdataset, model-zoo, djl-zero]
      ai.djl.android: [core, onnxruntime, pytorch-native]
      ai.djl.audio: [audio]
      ai.djl.aws: [aws-ai]
      ai.djl.fasttext: [fasttext-engine]
      ai.djl.genai: [genai]
      ai.djl.hadoop: [hadoop]
      ai.djl.huggingface: [tokenizers]
      ai.djl.ml.lightgbm: [lightgbm]
      ai.djl.ml.xgboost: [xgboost-gpu, xgboost]
      ai.djl.mxnet: [mxnet-engine, mxnet-model-zoo, 'mxnet-native-mkl:linux-x86_64', 'mxnet-native-mkl:win-x86_64',
        'mxnet-native-cu112mkl:linux-x86_64']
      ai.djl.onnxruntime: [onnxruntime-engine]
      ai.djl.opencv: [opencv]
      ai.djl.python: [python]
      ai.djl.pytorch: [pytorch-engine, pytorch-jni, pytorch-model-zoo, 'pytorch-native-cpu:osx-aarch64', 'pytorch-native-cpu:linux-x86_64',
        'pytorch-native-cpu:win-x86_64', 'pytorch-native-cpu:linux-aarch64', 'pytorch-native-cu128:linux-x86_64',
        'pytorch-native-cu128:win-x86_64']
      ai.djl.sentencepiece: [sentencepiece]
      ai.djl.serving: [prometheus, serving, wlm]
      ai.djl.spark: [spark_2.12]
      ai.djl.tablesaw: [tablesaw]
      ai.djl.tensorflow: [tensorflow-api, tensorflow-engine, tensorflow-model-zoo, 'tensorflow-native-cpu:osx-aarch64',
        'tensorflow-native-cpu:linux-x86_64', 'tensorflow-native-cpu:linux-aarch64', 'tensorflow-native-cpu:win-x86_64',
        'tensorflow-native-cu121:linux-x86_64']
      ai.djl.timeseries: [timeseries]
  - {from: 0.40, to: 0.40, torch: [2.7.1], partial: true, heeds: *all, source: engine}

poms:
  values:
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
    - {releases: [0.24.0, 0.25.0], set: {onnxruntime: 1.16.0}, source: poms}
    - {releases: [0.26.0], set: {onnxruntime: 1.16.3}, source: poms}
    - {releases: [0.27.0, 0.28.0], set: {onnxruntime: 1.17.1}, source: poms}
    - {releases: [0.29.0], set: {onnxruntime: 1.18.0}, source: poms}
    - {releases: [0.30.0, 0.31.0, 0.31.1], set: {onnxruntime: 1.19.0}, source: poms}
    - {releases: [0.32.0], set: {onnxruntime: 1.20.0}, source: poms}
    - {releases: [0.33.0, 0.34.0, 0.35.0, 0.35.1, 0.36.0, 0.38.0], set: {onnxruntime: 1.21.1}, source: poms}
  artifacts:
    # What its BOM manages besides the native jars, which follow from the engines.
    - group: ai.djl
      names: [bom]
      bom: true
      source: poms
      brings:
        [api, model-zoo, basicdataset, tokenizers, pytorch-engine, pytorch-model-zoo, tensorflow-engine, tensorflow-model-zoo,
         mxnet-engine, mxnet-model-zoo, onnxruntime-engine,
         {group: com.microsoft.onnxruntime, name: onnxruntime, version: <onnxruntime>},
         {group: com.microsoft.onnxruntime, name: onnxruntime_gpu, version: <onnxruntime>}]
    - {group: ai.djl, names: [api], source: poms}
    - {group: ai.djl, names: [model-zoo, basicdataset], source: poms, brings: [api]}
    - {group: ai.djl.huggingface, names: [tokenizers], source: poms, brings: [api]}
    - {group: ai.djl.sentencepiece, names: [sentencepiece], source: poms, brings: [api]}
    - {group: ai.djl.pytorch, names: [pytorch-engine], source: poms, brings: [api]}
    - {group: ai.djl.pytorch, names: [pytorch-model-zoo], source: poms, brings: [pytorch-engine]}
    - {group: ai.djl.pytorch, names: [pytorch-jni, pytorch-native-*], source: poms}
    - {group: ai.djl.tensorflow, names: [tensorflow-model-zoo], source: poms, brings: [tensorflow-engine]}
    - {group: ai.djl.mxnet, names: [mxnet-model-zoo], source: poms, brings: [mxnet-engine]}
    - {group: ai.djl.tensorflow, names: [tensorflow-engine], source: poms, brings: [api]}
    - {group: ai.djl.mxnet, names: [mxnet-engine], source: poms, brings: [api]}
    - group: ai.djl.onnxruntime
      names: [onnxruntime-engine]
      needs: onnxruntime
      source: poms
      brings: [api, {group: com.microsoft.onnxruntime, name: onnxruntime, version: <onnxruntime>}]

# Its jars have no POM in them.
marks:
  - &api {jar: 'ai.djl:api:$version', entry: 'ai/djl/engine/Engine\.class', in: ai/djl/engine/api.properties, text: ['djl_version=(?P<version>[\w.-]+)'], source: marks}
  - {<<: *api, jar: 'ai.djl.pytorch:pytorch-engine:$version', entry: 'ai/djl/pytorch/engine/PtEngine\.class', in: pytorch-engine.properties}
  # These do not say their release, and work only with that of the api.
  - {<<: *api, jar: 'ai.djl.$name:$name-engine:$version', entry: 'ai/djl/(?P<name>onnxruntime|tensorflow|mxnet)/engine/\w+EngineProvider\.class'}
  - {<<: *api, jar: 'ai.djl.huggingface:tokenizers:$version', entry: 'ai/djl/huggingface/tokenizers/HuggingFaceTokenizer\.class'}
  - {jar: 'ai.djl.pytorch:pytorch-jni:$version', entry: 'jnilib/.*djl_torch\.\w+', in: jnilib/pytorch.properties, text: ['jni_version=(?P<version>[\w.-]+)'], source: marks}
  # Of several native jars that were merged, DJL sees the one whose description was kept.
  - {jar: 'ai.djl.pytorch:pytorch-native-$flavour:$version:$platform', entry: 'pytorch/.*/(lib)?torch\.\w+', in: native/lib/pytorch.properties, source: code,
     text: ['(?m)^version=(?P<version>[\d.]+)', '(?m)^flavor=(?P<flavour>[\w-]+)', '(?m)^classifier=(?P<platform>[\w-]+)']}

packing:
  - {jar: 'ai.djl:api', classes: [ai.djl.engine.Engine], source: entries}
  - {jar: 'ai.djl.pytorch:pytorch-engine', service: &engine ai.djl.engine.EngineProvider, provider: ai.djl.pytorch.engine.PtEngineProvider,
     jni: [ai.djl.pytorch.jni.PyTorchLibrary], source: entries}
  # Older releases keep the libraries in native/lib.
  - &torch {jar: 'ai.djl.pytorch:pytorch-native-(?P<flavour>cu\d+.*):<platform>', versions: '2\.', side: gpu, source: extractor,
     dir: pytorch/<flavour>/<platform>, libraries: [torch],
     spelling: {windows-x86_64: win-x86_64, linux-arm64: linux-aarch64, macosx-x86_64: osx-x86_64, macosx-arm64: osx-aarch64}}
  - {<<: *torch, jar: 'ai.djl.pytorch:pytorch-native-(?P<flavour>cpu.*):<platform>', side: cpu}
  - {jar: 'ai.djl.tensorflow:tensorflow-engine', service: *engine, provider: ai.djl.tensorflow.engine.TfEngineProvider, source: entries}
  - {jar: 'ai.djl.mxnet:mxnet-engine', service: *engine, provider: ai.djl.mxnet.engine.MxEngineProvider, source: entries}
  - {jar: 'ai.djl.tensorrt:tensorrt', service: *engine, provider: ai.djl.tensorrt.engine.TrtEngineProvider,
     jni: [ai.djl.tensorrt.jni.TrtLibrary], source: entries}

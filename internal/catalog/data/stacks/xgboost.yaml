# XGBoost4J. Its CUDA runtime is linked in, so it needs a driver and no toolkit. stacks.go describes the keys.

title: XGBoost
order: 5
groups: [ml.dmlc, ai.djl.ml.xgboost]
packages: {ml/dmlc/: xgboost4j_2.12}
names: {ml.dmlc: [xgboost4j]}
mapped: {either: ["libxgboost4j*.so"]}

sources:
  tags: dmlc/xgboost jvm-packages/, doc/changes/, cmake/Utils.cmake, src/context.cc and the CI files, at the release tags.
  release: dmlc/xgboost dev/prepare_jvm_release.py and doc/install.rst at v2.1.4, which publish and name both GPU modules.
  threads: dmlc/xgboost pull requests 6051 (no Windows) and 9951 (Scala 2.13). DJL's releases depend on the GPU jar of 2.0.3.
  run: Training with each parameter on the published xgboost4j_2.12 1.7.6, 2.0.3 and 2.1.4.
  poms: The published POMs of xgboost4j, and the others in the repository.
  entries: The entries, service files and native methods of the published jars of 2.0.3. The others are taken to be alike.

libraries:
  - name: xgboost4j
    gpu: [xgboost4j-gpu_*, xgboost4j-spark-gpu_*]
    cpu: [xgboost4j_*, xgboost4j-spark_*, xgboost4j]
    # From the listings of xgboost4j_2.12 1.2.0, 1.5.2, 1.6.2, 1.7.6, 2.0.3 and 2.1.4.
    cpu_on: {windows-x86_64: {from: 1.5}, macosx-x86_64: {}, macosx-arm64: {from: 2.0}, linux-arm64: {from: 2.1.4}}
    switch: {package: xgboost4j, names: [GPU_HIST], texts: [cuda, gpu, gpu_hist], how: "the parameter device=cuda, or tree_method=gpu_hist before 2.0", source: tags}
    twins: first-wins
    falls_back: {from: 2.0}
    source: tags
    links: []
    published: [2.0.3, 2.1.4, 3.4.0]
    never:
      - {jar: xgboost4j-gpu_*, from: 3.0, why: From 3.0 the only GPU module is xgboost4j-spark-gpu., source: tags}
      - {jar: "*-gpu_2.13", to: 2.0, why: The GPU modules came to Scala 2.13 after 2.0., source: threads}
    builds:
      - {from: 1.3, to: 1.4, cuda: 10.0, platforms: &linux [linux-x86_64], source: tags,
         kernels: {linux-x86_64: {cubins: [3.5, 5.0, 5.2, 6.0, 6.1, 7.0, 7.5], ptx: 7.5, source: tags}}}
      - {from: 1.5, to: 1.5, cuda: 11.0, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [3.5, 5.0, 5.2, 6.0, 6.1, 7.0, 7.5, 8.0], ptx: 8.0, source: tags}}}
      - {from: 1.6, to: 1.6, cuda: 11.0, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [5.2, 6.0, 6.1, 7.0, 7.5, 8.0], ptx: 8.0, source: tags}}}
      - {from: 1.7, to: 1.7.5, cuda: 11.0, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [5.0, 6.0, 7.0, 8.0], ptx: 8.0, source: tags}}}
      - {from: 1.7.6, to: 1.7.6, cuda: 11.8, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [5.0, 6.0, 7.0, 8.0], ptx: 8.0, source: tags}}}
      - {from: 2.0, to: 2.1.3, cuda: 11.8, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [5.0, 6.0, 7.0, 8.0, 9.0], ptx: 9.0, source: tags}}}
      - {from: 2.1.4, to: 2.1.4, cuda: 12.8, platforms: *linux, source: release,
         kernels: {linux-x86_64: {cubins: [5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 12.0], ptx: 12.0, source: tags}}}
      - {from: 3.0, to: 3.1, cuda: 12.8, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 12.0], ptx: 12.0, source: tags}}}
      - {from: 3.2, to: 3.2, cuda: 12.9, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 12.0], ptx: 12.0, source: tags}}}
      - {from: 3.3, to: 3.3, cuda: 12.9, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [7.5, 8.0, 9.0, 10.0, 12.0], ptx: 12.0, source: tags}}}
      - {from: 3.4, to: 3.4, cuda: 13.3, platforms: *linux, source: tags,
         kernels: {linux-x86_64: {cubins: [7.5, 8.0, 9.0, 10.0, 12.0], ptx: 12.0, source: tags}}}
  - name: xgboost-gpu
    gpu: [xgboost-gpu]
    falls_back: {}
    unseen: DJL's engine runs the xgboost4j-gpu that its POM names. Once a build has downloaded that POM, depcheck judges that jar.
    source: threads

bypasses:
  - jars: [xgboost4j*]
    stack: xgboost
    has: {word: cpu, in_text: true, before: &device '("device"\s*(,|->|to|\]\s*=)|\bsetDevice\s*\()\s*$'}
    unless: [{word: cuda, in_text: true, before: *device}, {word: gpu, in_text: true, before: *device}]
    overrules: true
    why: It sets the parameter device to cpu, and nowhere to cuda.
    source: tags

demands:
  - &hist
    jars: [xgboost4j_*, xgboost4j-spark_*]
    stack: xgboost
    has: {word: gpu_hist, in_text: true, is_call: true, before: '("tree_method"\s*(,|->|to|\]\s*=)|\bsetTreeMethod\s*\()\s*$'}
    rivals: [xgboost4j-gpu_*, xgboost4j-spark-gpu_*]
    source: run
  - {<<: *hist, has: {word: cuda, in_text: true, is_call: true, before: *device}, passed_over: true}

poms:
  artifacts:
    - {group: ml.dmlc, names: [xgboost4j_*, xgboost4j-gpu_*], source: poms}
    - {group: ml.dmlc, names: [xgboost4j-spark_*], source: poms, brings: [xgboost4j_<*>]}
    - {group: ml.dmlc, names: [xgboost4j-spark-gpu_*], source: poms, brings: [{name: xgboost4j-gpu_<*>, before: 3.0.0}]}

packing:
  - &xgboost
    jar: 'ml.dmlc:xgboost4j-gpu_.*'
    side: gpu
    jni: [ml.dmlc.xgboost4j.java.XGBoostJNI]
    dir: lib/<platform>
    libraries: [xgboost4j]
    spelling: {linux-x86_64: linux/x86_64, linux-arm64: linux/aarch64, windows-x86_64: windows/x86_64, macosx-x86_64: macos/x86_64, macosx-arm64: macos/aarch64}
    source: entries
  - {<<: *xgboost, jar: 'ml.dmlc:xgboost4j-spark-gpu_.*', versions: '3\.'}
  - {<<: *xgboost, jar: 'ml.dmlc:xgboost4j(_.*)?', side: cpu}
  - {jar: 'ai.djl.ml.xgboost:xgboost(-gpu)?', service: ai.djl.engine.EngineProvider, provider: ai.djl.ml.xgboost.XgbEngineProvider,
     jni: [ml.dmlc.xgboost4j.java.XGBoostJNI], source: entries}

# Read from the published jars by internal/cmd/readjar, which writes all that follows. The rows above are typed.
read:
  - jar: xgboost4j-spark-gpu_2.12:3.4.0
    brings: []
    needs:
      linux-x86_64: {megabytes: 273, java: 8, glibc: 2.27, glibcxx: 3.4.22, cuda: 13.3, links: [],
        kernels: {cubins: [7.5, 8.0, 9.0, 10.0, 12.0], partial: [11.0], ptx: 12.0, isa: 9.3}}
  - jar: xgboost4j_2.12:1.5.2
    brings: []
    needs:
      linux-x86_64: {megabytes: 5, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 5, java: 8, links: []}
      windows-x86_64: {megabytes: 5, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:1.6.1
    brings: []
    needs:
      linux-x86_64: {megabytes: 6, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 6, java: 8, links: []}
      windows-x86_64: {megabytes: 6, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:1.6.2
    brings: []
    needs:
      linux-x86_64: {megabytes: 6, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 6, java: 8, links: []}
      windows-x86_64: {megabytes: 6, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:1.7.1
    brings: []
    needs:
      linux-x86_64: {megabytes: 6, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 6, java: 8, links: []}
      windows-x86_64: {megabytes: 6, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:1.7.3
    brings: []
    needs:
      linux-x86_64: {megabytes: 6, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 6, java: 8, links: []}
      windows-x86_64: {megabytes: 6, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:1.7.4
    brings: []
    needs:
      linux-x86_64: {megabytes: 6, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 6, java: 8, links: []}
      windows-x86_64: {megabytes: 6, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:1.7.5
    brings: []
    needs:
      linux-x86_64: {megabytes: 6, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 6, java: 8, links: []}
      windows-x86_64: {megabytes: 6, java: 8, links: [], dlls: [msvcp140.dll, vcruntime140.dll, vcruntime140_1.dll, vcomp140.dll, concrt140.dll]}
  - jar: xgboost4j_2.12:1.7.6
    brings: []
    needs:
      linux-x86_64: {megabytes: 6, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-x86_64: {megabytes: 6, java: 8, links: []}
      windows-x86_64: {megabytes: 6, java: 8, links: [], dlls: [msvcp140.dll, vcruntime140.dll, vcruntime140_1.dll, vcomp140.dll, concrt140.dll]}
  - jar: xgboost4j_2.12:2.0.1
    brings: []
    needs:
      linux-x86_64: {megabytes: 9, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 9, java: 8, links: []}
      macosx-x86_64: {megabytes: 9, java: 8, links: []}
      windows-x86_64: {megabytes: 9, java: 8, links: [], dlls: [msvcp140.dll, vcruntime140.dll, vcruntime140_1.dll, vcomp140.dll, concrt140.dll]}
  - jar: xgboost4j_2.12:2.0.3
    brings: []
    needs:
      linux-x86_64: {megabytes: 9, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 9, java: 8, links: []}
      macosx-x86_64: {megabytes: 9, java: 8, links: []}
      windows-x86_64: {megabytes: 9, java: 8, links: [], dlls: [msvcp140.dll, vcruntime140.dll, vcruntime140_1.dll, vcomp140.dll, concrt140.dll]}
  - jar: xgboost4j_2.12:2.1.0
    brings: []
    needs:
      linux-arm64: {megabytes: 15, java: 8, glibc: 2.17, glibcxx: 3.4.19, links: []}
      linux-x86_64: {megabytes: 15, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 15, java: 8, links: []}
      macosx-x86_64: {megabytes: 15, java: 8, links: []}
      windows-x86_64: {megabytes: 15, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:2.1.1
    brings: []
    needs:
      linux-arm64: {megabytes: 15, java: 8, glibc: 2.17, glibcxx: 3.4.19, links: []}
      linux-x86_64: {megabytes: 15, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 15, java: 8, links: []}
      macosx-x86_64: {megabytes: 15, java: 8, links: []}
      windows-x86_64: {megabytes: 15, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:2.1.3
    brings: []
    needs:
      linux-arm64: {megabytes: 15, java: 8, glibc: 2.17, glibcxx: 3.4.19, links: []}
      linux-x86_64: {megabytes: 15, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 15, java: 8, links: []}
      macosx-x86_64: {megabytes: 15, java: 8, links: []}
      windows-x86_64: {megabytes: 15, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:2.1.4
    brings: []
    needs:
      linux-arm64: {megabytes: 15, java: 8, glibc: 2.17, glibcxx: 3.4.19, links: []}
      linux-x86_64: {megabytes: 15, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 15, java: 8, links: []}
      macosx-x86_64: {megabytes: 15, java: 8, links: []}
      windows-x86_64: {megabytes: 15, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:3.0.4
    brings: []
    needs:
      linux-arm64: {megabytes: 16, java: 8, glibc: 2.17, glibcxx: 3.4.19, links: []}
      linux-x86_64: {megabytes: 16, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 16, java: 8, links: []}
      macosx-x86_64: {megabytes: 16, java: 8, links: []}
      windows-x86_64: {megabytes: 16, java: 8, links: [], dlls: [vcomp140.dll]}
  - jar: xgboost4j_2.12:3.4.0
    brings: []
    needs:
      linux-arm64: {megabytes: 18, java: 8, glibc: 2.17, glibcxx: 3.4.19, links: []}
      linux-x86_64: {megabytes: 18, java: 8, glibc: 2.14, glibcxx: 3.4.19, links: []}
      macosx-arm64: {megabytes: 18, java: 8, links: []}
      macosx-x86_64: {megabytes: 18, java: 8, links: []}
      windows-x86_64: {megabytes: 18, java: 8, links: [], dlls: [vcomp140.dll]}

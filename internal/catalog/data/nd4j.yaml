# ND4J's releases. DL4J, DataVec, RL4J and Arbiter share their version numbers.

sources:
  release: >-
    The release's POMs as published (JavaCPP, OpenBLAS, platforms), and its change-cuda-versions.sh and release notes in
    deeplearning4j/nd4j and deeplearning4j/deeplearning4j (CUDA variants, Java). Start-up behaviour is from Nd4jBackend.java
    and JCublasBackend.java at the release's tag. The helpers that the CPU backend needs (openblas, mkl_dnn) were found by
    running 0.9.1, beta to beta7 and M1.1 on linux-x86_64 with and without them; glibc is read from libnd4jcpu.so.
  release-untagged: >-
    As "release", but read at the master commit nearest to the release date (4679b8907c for M2, 4e41312fdf for M2.1).
  cmake: libnd4j's blas/CMakeLists.txt at the release's tag. Turing fixes landed in April 2019 (deeplearning4j#7414).
  workflow: The release's .github/workflows/build-deploy-*cuda*.yml; libnd4j/pi_build.sh for Jetson.
  cmake-common: >-
    The workflow asks an unpinned CMake for its "Common" list, which starts at 3.5 in CMake 3.19 and at 5.3 in 3.20.
  jar: Read from the fatbins in the published jar.
  threads: The reports in the numbered deeplearning4j/deeplearning4j threads.

# Sets of kernels that the releases below refer to.
kernels:
  - &cuda7 {cubins: [3.0, 3.5, 3.7, 5.0, 5.2, 5.3], source: cmake}
  - &cuda8 {cubins: [3.0, 3.5, 3.7, 5.0, 5.2, 5.3, 6.0, 6.1, 6.2], source: cmake}
  - &cuda9 {cubins: [3.0, 3.5, 3.7, 5.0, 5.2, 5.3, 6.0, 6.1, 6.2, 7.0], doubtful: [7.5], source: cmake}
  - &beta4-cuda9 {cubins: [3.5, 3.7, 5.0, 5.2, 6.0, 6.1], source: cmake}
  - &beta4-cuda10 {cubins: [3.5, 3.7, 5.0, 5.2, 6.0, 6.1, 7.0, 7.5], source: cmake}
  - &beta5 {cubins: [3.5, 5.2, 6.0, 7.0], source: cmake}
  - &beta6 {cubins: [3.0, 5.0, 6.0, 7.0], source: cmake}
  - &m1-linux-11-0 {cubins: [3.5, 5.0, 5.2, 6.0, 6.1, 7.0, 7.5, 8.0], ptx: 8.0, source: workflow}
  - &m1-linux-11-2 {cubins: [3.5, 5.0, 5.2, 6.0, 6.1, 7.0, 7.5, 8.0, 8.6], ptx: 8.6, source: jar}
  - &m1-windows-11-0 {cubins: [6.0, 6.1, 7.0, 7.5, 8.0], ptx: 8.0, doubtful: [3.5, 3.7, 5.0, 5.2], source: cmake-common}
  - &m1-windows-11-2 {cubins: [5.0, 5.2, 5.3, 6.0, 6.2, 8.0], source: workflow}
  - &m11-windows-11-2 {cubins: [6.0, 6.1, 7.0, 7.5, 8.0, 8.6], ptx: 8.6, doubtful: [3.5, 3.7, 5.0, 5.2], source: cmake-common}
  - &m2-linux {cubins: [3.7, 5.0, 5.2, 6.0, 6.1, 7.0, 7.5, 8.0, 8.6], source: jar}
  - &m2-windows {cubins: [5.0, 5.2, 6.1, 7.5, 8.6], source: jar}
  - &jetson {cubins: [5.3], source: workflow}

# Sets of kernels by platform. A variant was published for exactly the platforms of its set.
platforms:
  - &all-cuda7 {linux-x86_64: *cuda7, linux-ppc64le: *cuda7, windows-x86_64: *cuda7, macosx-x86_64: *cuda7}
  - &all-cuda8 {linux-x86_64: *cuda8, linux-ppc64le: *cuda8, windows-x86_64: *cuda8, macosx-x86_64: *cuda8}
  - &all-cuda9 {linux-x86_64: *cuda9, linux-ppc64le: *cuda9, windows-x86_64: *cuda9, macosx-x86_64: *cuda8}
  - &x86-cuda8 {linux-x86_64: *cuda8, windows-x86_64: *cuda8, macosx-x86_64: *cuda8}
  - &x86-cuda9 {linux-x86_64: *cuda9, windows-x86_64: *cuda9, macosx-x86_64: *cuda8}
  - &all-beta4-cuda9 {linux-x86_64: *beta4-cuda9, linux-ppc64le: *beta4-cuda9, windows-x86_64: *beta4-cuda9}
  - &all-beta4-cuda10 {linux-x86_64: *beta4-cuda10, linux-ppc64le: *beta4-cuda10, windows-x86_64: *beta4-cuda10}
  - &all-beta5 {linux-x86_64: *beta5, linux-ppc64le: *beta5, windows-x86_64: *beta5}
  - &all-beta6 {linux-x86_64: *beta6, linux-ppc64le: *beta6, windows-x86_64: *beta6}
  - &all-m2 {linux-x86_64: *m2-linux, windows-x86_64: *m2-windows}

# What nd4j-native-platform brings.
bundles:
  - &desktop [linux-x86_64, macosx-x86_64, windows-x86_64, linux-ppc64le]
  - &with-android [android-arm, android-x86, linux-x86_64, macosx-x86_64, windows-x86_64, linux-ppc64le]
  - &with-ios [android-arm, android-arm64, android-x86, android-x86_64, ios-arm64, ios-x86_64,
               linux-x86_64, macosx-x86_64, windows-x86_64, linux-ppc64le]
  - &with-armhf [android-arm, android-arm64, android-x86, android-x86_64, ios-arm64, ios-x86_64,
                 linux-x86_64, macosx-x86_64, windows-x86_64, linux-ppc64le, linux-armhf]
  - &without-ios [android-arm, android-arm64, android-x86, android-x86_64,
                  linux-x86_64, macosx-x86_64, windows-x86_64, linux-ppc64le, linux-armhf]
  - &without-power [android-arm, android-arm64, android-x86, android-x86_64,
                    linux-x86_64, macosx-x86_64, windows-x86_64, linux-armhf]

# preset is the version of JavaCPP's cuda artifact: CUDA, cuDNN and JavaCPP, joined by dashes.
# redist is true where that artifact is confirmed to have jars that hold NVIDIA's libraries: the one for linux-x86_64 is
# published, and redist_size is its size.
releases:
  - version: 0.7.0
    date: 2016-11
    source: release
    java: 7
    javacpp: 1.2.5
    preset_group: org.bytedeco.javacpp-presets
    checks_nvcc: true
    ignores_priority: true
    cpu_bundled: *desktop
    variants:
      - {cuda: 7.5, cudnn: 5, kernels: *all-cuda7}
      - {cuda: 8.0, cudnn: 5, kernels: *all-cuda8}
  - version: 0.7.1
    date: 2016-11
    source: release
    java: 7
    javacpp: 1.2.7
    preset_group: org.bytedeco.javacpp-presets
    checks_nvcc: true
    ignores_priority: true
    cpu_bundled: *desktop
    variants:
      - {cuda: 7.5, cudnn: 5, kernels: *all-cuda7}
      - {cuda: 8.0, cudnn: 5, kernels: *all-cuda8}
  - version: 0.7.2
    date: 2016-12
    source: release
    java: 7
    javacpp: 1.3.1
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.2.19-1.3
    checks_nvcc: true
    cpu_bundled: *with-android
    variants:
      - {cuda: 7.5, cudnn: 5, preset: 7.5-1.3, kernels: *all-cuda7}
      - {cuda: 8.0, cudnn: 5, preset: 8.0-1.3, kernels: *all-cuda8}
  - version: 0.8.0
    date: 2017-03
    source: release
    java: 7
    javacpp: 1.3.2
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.2.19-1.3
    checks_nvcc: true
    cpu_bundled: *with-android
    variants:
      - {cuda: 7.5, cudnn: 5, preset: 7.5-1.3, kernels: *all-cuda7}
      - {cuda: 8.0, cudnn: 5, preset: 8.0-1.3, kernels: *all-cuda8}
  - version: 0.9.0
    date: 2017-08
    source: release
    java: 7
    javacpp: 1.3.3
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.2.19-1.3
    checks_nvcc: true
    cpu_bundled: *with-android
    variants:
      - {cuda: 7.5, cudnn: 6.0, preset: 7.5-6.0-1.3, kernels: *all-cuda7}
      - {cuda: 8.0, cudnn: 6.0, preset: 8.0-6.0-1.3, kernels: *all-cuda8}
  - version: 0.9.1
    date: 2017-08
    source: release
    java: 7
    javacpp: 1.3.3
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.2.19-1.3
    checks_nvcc: true
    cpu_bundled: *with-android
    variants:
      - {cuda: 7.5, cudnn: 6.0, preset: 7.5-6.0-1.3, kernels: *all-cuda7}
      - {cuda: 8.0, cudnn: 6.0, preset: 8.0-6.0-1.3, kernels: *all-cuda8}
  - version: 1.0.0-alpha
    date: 2018-04
    source: release
    java: 7
    javacpp: 1.4.1
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.2.20-1.4.1
    cpu_bundled: *with-ios
    variants:
      - {cuda: 8.0, cudnn: 6.0, preset: 8.0-6.0-1.3, kernels: *x86-cuda8}
      - {cuda: 9.0, cudnn: 7.0, preset: 9.0-7.0-1.3, kernels: *x86-cuda9}
      - {cuda: 9.1, cudnn: 7.1, preset: 9.1-7.1-1.4.1, kernels: *x86-cuda9}
  - version: 1.0.0-beta
    date: 2018-05
    source: release
    java: 7
    javacpp: 1.4.1
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.2.20-1.4.1
    cpu_bundled: *with-ios
    variants:
      - {cuda: 8.0, cudnn: 6.0, preset: 8.0-6.0-1.3, kernels: *all-cuda8}
      - {cuda: 9.0, cudnn: 7.0, preset: 9.0-7.0-1.3, kernels: *all-cuda9}
      - {cuda: 9.1, cudnn: 7.1, preset: 9.1-7.1-1.4.1, kernels: *all-cuda9}
  - version: 1.0.0-beta2
    date: 2018-08
    source: release
    java: 7
    javacpp: 1.4.2
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.3.0-1.4.2
    cpu_bundled: *with-ios
    variants:
      - {cuda: 8.0, cudnn: 6.0, preset: 8.0-6.0-1.4.1, kernels: *all-cuda8}
      - {cuda: 9.0, cudnn: 7.0, preset: 9.0-7.0-1.4.1, kernels: *all-cuda9}
      - {cuda: 9.2, cudnn: 7.1, preset: 9.2-7.1-1.4.2, kernels: *all-cuda9, redist: true, redist_size: 0.6 GB}
  - version: 1.0.0-beta3
    date: 2018-11
    source: release
    java: 7
    javacpp: 1.4.3
    preset_group: org.bytedeco.javacpp-presets
    openblas: 0.3.3-1.4.3
    mkl_dnn: 0.16-1.4.3
    glibc: 2.14
    glibcxx: 3.4.19
    cpu_bundled: *with-armhf
    variants:
      - {cuda: 9.0, cudnn: 7.0, preset: 9.0-7.0-1.4.1, kernels: *all-cuda9}
      - {cuda: 9.2, cudnn: 7.1, preset: 9.2-7.1-1.4.2, kernels: *all-cuda9, redist: true, redist_size: 0.6 GB}
      - {cuda: 10.0, cudnn: 7.3, preset: 10.0-7.3-1.4.3, kernels: *all-cuda9, redist: true, redist_size: 0.6 GB}
  - version: 1.0.0-beta4
    date: 2019-05
    source: release
    java: 7
    javacpp: 1.5
    preset_group: org.bytedeco
    openblas: 0.3.5-1.5
    mkl_dnn: 0.18.1-1.5
    glibcxx: 3.4.19
    cpu_bundled: *with-armhf
    variants:
      - {cuda: 9.2, cudnn: 7.2, preset: 9.2-7.2-1.5, kernels: *all-beta4-cuda9}
      - {cuda: 10.0, cudnn: 7.4, preset: 10.0-7.4-1.5, kernels: *all-beta4-cuda10}
      - {cuda: 10.1, cudnn: 7.5, preset: 10.1-7.5-1.5, kernels: *all-beta4-cuda10, redist: true, redist_size: 0.9 GB}
  - version: 1.0.0-beta5
    date: 2019-09
    source: release
    java: 7
    javacpp: 1.5.1-1
    preset_group: org.bytedeco
    openblas: 0.3.6-1.5.1
    mkl_dnn: 0.20-1.5.1
    links_cusolver: true
    cpu_bundled: *with-armhf
    variants:
      - {cuda: 9.2, cudnn: 7.2, preset: 9.2-7.2-1.5, kernels: *all-beta5}
      - {cuda: 10.0, cudnn: 7.4, preset: 10.0-7.4-1.5, kernels: *all-beta5}
      - {cuda: 10.1, cudnn: 7.6, preset: 10.1-7.6-1.5.1, kernels: *all-beta5, redist: true, redist_size: 0.9 GB}
  - version: 1.0.0-beta6
    date: 2019-12
    source: release
    java: 7
    javacpp: 1.5.2
    preset_group: org.bytedeco
    openblas: 0.3.7-1.5.2
    links_cusolver: true
    cpu_bundled: *with-armhf
    variants:
      - {cuda: 9.2, cudnn: 7.2, preset: 9.2-7.2-1.5, kernels: *all-beta6}
      - {cuda: 10.0, cudnn: 7.4, preset: 10.0-7.4-1.5, kernels: *all-beta6}
      - {cuda: 10.1, cudnn: 7.6, preset: 10.1-7.6-1.5.2, kernels: *all-beta6, redist: true, redist_size: 0.9 GB}
      - {cuda: 10.2, cudnn: 7.6, preset: 10.2-7.6-1.5.2, kernels: *all-beta6, redist: true, redist_size: 0.9 GB}
  - version: 1.0.0-beta7
    date: 2020-05
    source: release
    java: 7
    javacpp: 1.5.3
    preset_group: org.bytedeco
    openblas: 0.3.9-1-1.5.3
    links_cusolver: true
    cpu_bundled: *without-ios
    variants:
      - {cuda: 9.2, cudnn: 7.2, preset: 9.2-7.2-1.5, kernels: *all-beta6}
      - {cuda: 10.0, cudnn: 7.4, preset: 10.0-7.4-1.5, kernels: *all-beta6}
      - {cuda: 10.1, cudnn: 7.6, preset: 10.1-7.6-1.5.2, kernels: *all-beta6, redist: true, redist_size: 0.9 GB}
      - {cuda: 10.2, cudnn: 7.6, preset: 10.2-7.6-1.5.3, kernels: *all-beta6, redist: true, redist_size: 0.9 GB}
  - version: 1.0.0-M1
    date: 2021-05
    source: release
    java: 8
    javacpp: 1.5.5
    preset_group: org.bytedeco
    openblas: 0.3.13-1.5.5
    links_cusolver: true
    cudnn_classifier: true
    cpu_separate: [linux-arm64]
    cpu_bundled: *without-power
    variants:
      - {cuda: 11.0, cudnn: 8.0, preset: 11.0-8.0-1.5.4, kernels: {linux-x86_64: *m1-linux-11-0, windows-x86_64: *m1-windows-11-0}, redist: true, redist_size: 1.7 GB}
      - {cuda: 11.2, cudnn: 8.1, preset: 11.2-8.1-1.5.5, kernels: {linux-x86_64: *m1-linux-11-2, windows-x86_64: *m1-windows-11-2}, redist: true, redist_size: 1.8 GB}
  - version: 1.0.0-M1.1
    date: 2021-07
    source: release
    java: 8
    javacpp: 1.5.5
    preset_group: org.bytedeco
    openblas: 0.3.13-1.5.5
    links_cusolver: true
    glibc: 2.23
    glibcxx: 3.4.22
    cudnn_classifier: true
    cpu_separate: [linux-arm64]
    cpu_bundled: *without-power
    variants:
      - {cuda: 10.2, cudnn: 8.2, preset: 10.2-8.2-1.5.6, kernels: {linux-arm64: *jetson}, jetson: true}
      - {cuda: 11.0, cudnn: 8.0, preset: 11.0-8.0-1.5.4, kernels: {linux-x86_64: *m1-linux-11-0, windows-x86_64: *m1-windows-11-0}, redist: true, redist_size: 1.7 GB}
      - {cuda: 11.2, cudnn: 8.1, preset: 11.2-8.1-1.5.5, kernels: {linux-x86_64: *m1-linux-11-2, windows-x86_64: *m11-windows-11-2}, redist: true, redist_size: 1.8 GB, glibc: 2.23}
  - version: 1.0.0-M2
    date: 2022-02
    source: release-untagged
    java: 8
    javacpp: 1.5.7
    preset_group: org.bytedeco
    openblas: 0.3.19-1.5.7
    links_cusolver: true
    unconfirmed: true
    cudnn_classifier: true
    cpu_separate: [linux-arm64, macosx-arm64]
    cpu_bundled: *without-power
    variants:
      - {cuda: 10.2, cudnn: 8.2, preset: 10.2-8.2-1.5.6, kernels: {linux-arm64: *jetson}, jetson: true, unconfirmed: true}
      - {cuda: 11.4, cudnn: 8.2, preset: 11.4-8.2-1.5.6, kernels: *all-m2, redist: true, redist_size: 2.0 GB}
      - {cuda: 11.6, cudnn: 8.3, preset: 11.6-8.3-1.5.7, kernels: *all-m2, redist: true, redist_size: 1.8 GB}
  - version: 1.0.0-M2.1
    date: 2022-08
    source: release-untagged
    java: 11
    javacpp: 1.5.7
    preset_group: org.bytedeco
    openblas: 0.3.19-1.5.7
    links_cusolver: true
    glibc: 2.27
    glibcxx: 3.4.22
    cudnn_classifier: true
    cpu_separate: [linux-arm64, macosx-arm64]
    cpu_bundled: *without-power
    variants:
      - {cuda: 10.2, cudnn: 8.2, preset: 10.2-8.2-1.5.6, kernels: {linux-arm64: *jetson}, jetson: true, unconfirmed: true}
      - {cuda: 11.4, cudnn: 8.2, preset: 11.4-8.2-1.5.6, kernels: *all-m2, redist: true, redist_size: 2.0 GB}
      - {cuda: 11.6, cudnn: 8.3, preset: 11.6-8.3-1.5.7, kernels: *all-m2, redist: true, redist_size: 1.8 GB}

# Combinations that are reported not to work. Every key that an entry has must match.
known_bad:
  - release: 1.0.0-M1
    os: windows
    both_backends: true
    symptom: the C++ runtime DLLs of its CPU and CUDA backends clash, and neither backend's native code loads
    advice: Keep one backend, or move to 1.0.0-M1.1.
    thread: 9342
    source: threads
  - release: 1.0.0-beta4
    cuda: 10.1
    toolkit: 10.1.168
    symptom: it crashes right after "Loaded [JCublasBackend]" with CUDA 10.1 Update 1 (10.1.168)
    advice: The first CUDA 10.1 works, and so does the redist jar.
    thread: 7998
    source: threads

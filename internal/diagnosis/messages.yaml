# The messages that depcheck recognises, in the order in which a program can meet them. The first fault that does not
# follow from another is a log's root cause.
#
# match    regular expressions, each starting with plain text. White space counts neither here nor in the log.
# sample   how the message reads.
# kind     fault (the default); choice, a step of the start-up; or aside, which stops nothing.
# meaning  one sentence. $1 is the expression's first group.
# follows  messages of which this one is a mere consequence.
# causes   the rules that lead to it, the likeliest first. A cause counts only if the log has one of its "with" and none
#          of its "without". "if" says how to tell it from the others.
# advice   what to do where no rule covers it.

sources:
  nd4j: deeplearning4j/deeplearning4j, the sources of ND4J and DL4J from 0.7.0 to 1.0.0-M2.1.
  nd4j-reports: Logs in the issues of deeplearning4j/deeplearning4j and deeplearning4j-examples.
  runs: Runs of ND4J under Maven and Gradle on OpenJDK 17.
  cudart: The messages and codes of NVIDIA's CUDA runtime 13.2. The usual causes, and the codes before 10.1, are not confirmed.
  driver: NVIDIA's nvml.h, and nvidia-smi's output in public bug reports.
  platform: The usual wording of the JVM and of the system's loader. Not confirmed by a run.
  jcuda: jcuda/jcuda LibUtils.java, and a run of Gradle.
  djl: deepjavalibrary/djl, LibUtils.java of the PyTorch engine and the ONNX Runtime engine.
  onnxruntime: Logs in the issues of microsoft/onnxruntime.
  tensorflow: Third parties' logs of TensorFlow.
  xgboost: dmlc/xgboost src/context.cc and its JVM packages.
  rapids: NVIDIA/spark-rapids Plugin.scala, and rapidsai/cuvs java/.
  tornadovm: beehive-lab/TornadoVM.

messages:
  # The build

  - id: artifact-platform-not-found
    match: ['Could not find artifact (org\.nd4j:[\w.-]+:jar:[a-z]+-(?:x86_64|x86|arm64|ppc64le))']
    sample: 'Could not find artifact org.nd4j:nd4j-cuda-10.2:jar:macosx-x86_64:1.0.0-beta7'
    meaning: The build tool found no $1.
    causes: [{rule: platform-unsupported, if: That release was never built for the platform in the jar's name.}]
    source: runs
  - id: artifact-not-found
    match:
      - 'Could not find (?:artifact)? (org\.(?:nd4j|deeplearning4j|datavec):[\w.-]+):'
      - 'Failure to find (org\.(?:nd4j|deeplearning4j|datavec):[\w.-]+):'
    sample: 'Could not find org.nd4j:nd4j-cuda-10.2-platform:1.0.0-M2.1.'
    meaning: The build tool found no $1 in that version.
    follows: [artifact-platform-not-found]
    causes: [{rule: not-published, if: 'That module, CUDA version and release never existed together.'}]
    advice: If the same name resolves elsewhere, your mirror lacks it or the build declares no repository.
    source: runs
  - id: jcuda-classifier
    match: ['\$\{jcuda\.os\}']
    sample: 'Could not find jcuda-natives-12.0.0-${jcuda.os}-${jcuda.arch}.jar'
    meaning: Gradle cannot work out which of JCuda's native jars to take.
    causes: [{rule: natives-missing, if: Declare JCuda with transitive = false and add its -natives jars with their classifier.}]
    source: jcuda

  - id: jar-damaged
    match: ['zip END header not found', 'invalid (?:LOC|CEN) header', 'error in opening zip file', 'Unexpected end of ZLIB input stream']
    sample: 'java.util.zip.ZipException: zip END header not found'
    meaning: An archive is cut short or corrupt.
    causes: [{rule: jar-damaged, if: 'It is a jar in ~/.m2 or ~/.gradle. Delete it, and build again.'}]
    source: platform

  # The JVM

  - id: xjit-refused
    match: ['Unrecognized option: -Xjit']
    sample: 'Unrecognized option: -Xjit:enableGPU'
    meaning: This JVM is not OpenJ9, and refuses its option.
    causes: [{rule: j9-wrong-jvm, if: Run on an OpenJ9 JVM or drop the option.}]
    source: platform
  - id: j9-class-missing
    match: ['NoClassDefFoundError: com/ibm/(?:cuda|gpu)/', 'ClassNotFoundException: com\.ibm\.(?:cuda|gpu)\.', 'package com\.ibm\.(?:cuda|gpu) does not exist']
    sample: 'java.lang.NoClassDefFoundError: com/ibm/cuda/Cuda'
    meaning: This JVM lacks OpenJ9's GPU classes.
    causes: [{rule: j9-wrong-jvm, if: Run on an OpenJ9 JVM such as IBM Semeru.}]
    source: platform
  - id: class-version
    match: ['UnsupportedClassVersionError', 'class file has wrong version']
    sample: 'java.lang.UnsupportedClassVersionError: org/nd4j/linalg/factory/Nd4j has been compiled by a more recent version'
    meaning: A library is compiled for a newer Java than this one.
    causes: [{rule: java-too-old, if: 'Class file version 52 is Java 8, 55 is Java 11 and 61 is Java 17.'}]
    source: runs
  - id: priority-not-a-number
    match: ['NumberFormatException.{0,600}?(?:Nd4jBackend|ND4JEnvironmentVars)\.<clinit>', 'NumberFormatException: For input string: "(?i:high|low|gpu|cpu|cuda)"']
    sample: 'java.lang.NumberFormatException: For input string: "high"'
    meaning: A word stands where a number is wanted, as when a backend's priority is not one.
    causes: [{rule: backend-priority, if: BACKEND_PRIORITY_CPU or BACKEND_PRIORITY_GPU has that value.}]
    source: runs
  - id: class-missing
    match:
      - 'NoClassDefFoundError: (org/(?:bytedeco|nd4j))/'
      - 'ClassNotFoundException: (org\.bytedeco)\.'
    sample: 'java.lang.NoClassDefFoundError: org/bytedeco/javacpp/Pointer'
    meaning: A class of $1 is not on the classpath.
    follows: [jar-damaged]
    causes:
      - {rule: classes-missing, if: The build has an exclusion or transitive = false.}
      - {rule: mixed-versions, if: '`depcheck deps --why org.nd4j` shows two releases.'}
      - {rule: services-not-merged, if: It happens only from a minimized fat jar.}
    source: platform
  - id: service-file-broken
    match: ['failed to process available backends', 'ServiceConfigurationError: org\.nd4j\.', 'ClassNotFoundException: org\.nd4j\.linalg\.(?:cpu|jcublas)\.']
    sample: 'java.lang.RuntimeException: failed to process available backends'
    meaning: ND4J could not load a class that a backend's files name.
    follows: [class-version, priority-not-a-number, class-missing]
    causes:
      - {rule: services-not-merged, if: It happens only from a fat jar.}
      - {rule: mixed-versions, if: '`depcheck deps --why org.nd4j` shows two releases.'}
    source: nd4j

  # Native libraries

  - id: libc-too-old
    match: ['GLIBC_[\d.]+.{0,2} not found', 'GLIBCXX_[\d.]+.{0,2} not found', 'CXXABI_[\d.]+.{0,2} not found', '\.so\.6:.{0,20}?GLIBC(?:XX)?_\d']
    sample: "/lib64/libm.so.6: version `GLIBC_2.27' not found"
    meaning: The native code needs a newer glibc or libstdc++ than this Linux has.
    causes: [{rule: libc-unsupported, if: Use a newer system or image or an older release.}]
    source: nd4j-reports
  - id: musl
    match: ['Error loading shared library (?:ld-linux|libstdc\+\+|libgcc_s)', 'Error relocating .{1,300}? symbol not found']
    sample: 'Error loading shared library ld-linux-x86-64.so.2: No such file or directory'
    meaning: The native code needs glibc, and this Linux has musl, as Alpine does.
    causes: [{rule: libc-unsupported, if: Use an image that is built on glibc.}]
    source: platform
  - id: wrong-architecture
    match: ["Can't load AMD 64-bit \\.dll on a IA 32-bit", 'wrong ELF class', 'incompatible architecture \(have']
    sample: "jnind4jcpu.dll: Can't load AMD 64-bit .dll on a IA 32-bit platform"
    meaning: The native code is for another processor than the JVM is.
    causes: [{rule: platform-unsupported, if: '`java -XshowSettings:properties -version` gives the JVM''s os.arch.'}]
    source: platform
  - id: driver-library-not-found
    match: ['(libcuda\.so(?:\.1)?): cannot open', '\.so: (libcuda\.so\.1):', '(nvcuda\.dll).{0,12}(?:not found|is missing|was not found)', '(nvcuda\.dll). ?; dlerror']
    sample: 'libjnicuda.so: libcuda.so.1: cannot open shared object file: No such file or directory'
    meaning: The JVM did not find $1, which comes with NVIDIA's driver, not with a toolkit or a jar.
    causes:
      - {rule: no-gpu, if: 'The machine has no NVIDIA card, or this is a container that was started without --gpus.'}
      - {rule: driver-broken, if: 'It has a card, and nvidia-smi is missing or fails. Or nvidia-smi works in a container that lacks the compute capability.'}
    source: runs
  - id: toolkit-library-not-found
    match:
      - '(libcu(?:dart|blas|blasLt|solver|sparse|rand|fft)\.so[.\d]*): cannot open'
      - '\.so: (libcu(?:dart|blas|blasLt|solver|sparse|rand|fft)\.so[.\d]*):'
      - 'with error: (libcu(?:dart|blas|blasLt|solver|sparse|rand|fft)\.so[.\d]*\d)'
      - "Could not load dynamic library '((?:lib)?cu(?:dart|blas|blasLt|solver|sparse|rand|fft)[\\w.]*)'"
    sample: 'libjnicudart.so: libcudart.so.11.0: cannot open shared object file: No such file or directory'
    meaning: The JVM did not find $1, which is part of the CUDA toolkit.
    causes: &toolkit
      - {rule: toolkit-missing, if: 'No such file is on the disk. The "CUDA Version" of nvidia-smi does not say what is installed.'}
      - {rule: toolkit-not-on-path, if: 'The file is there, in a conda environment for one, and its directory is not on the library path of this JVM. An IDE may not have your shell''s.'}
    source: runs
  - id: cuda-dll-dependencies
    match: ['(jnicu(?:da|dart|blas|solver)\.dll):']
    sample: "C:\\cache\\jnicudart.dll: Can't find dependent libraries"
    meaning: Windows could not load a DLL that $1 needs, and does not say which.
    causes:
      - {rule: toolkit-missing, if: 'The CUDA version in the jar''s name is not under C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA.'}
      - {rule: toolkit-not-on-path, if: 'It is installed, and `where cudart64_*.dll` does not show it. An IDE sees a new PATH only after a restart.'}
      - {rule: no-gpu, if: 'The machine has no NVIDIA card.'}
      - {rule: driver-broken, if: 'It has one, and `where nvcuda.dll` finds nothing.'}
    source: nd4j-reports
  - id: nvcc-not-found
    match: ["CUDA backend can't find NVCC", 'NVCC within PATH']
    sample: "CUDA backend can't find NVCC within PATH environment variable"
    meaning: ND4J up to 0.9.1 uses CUDA only when nvcc is on PATH, and it is not.
    causes:
      - {rule: toolkit-not-on-path, if: The toolkit is installed. Add its bin directory to PATH.}
      - {rule: toolkit-missing, if: There is no nvcc on the disk.}
    source: nd4j
  - id: undefined-symbol
    match: ['undefined symbol']
    sample: 'libnd4jcuda.so: undefined symbol: cublasGetStatusString'
    meaning: A native library that was loaded lacks a function that another expects of it.
    causes:
      - {rule: toolkit-older, if: The symbol's name starts with cu.}
      - {rule: mixed-versions, if: It is one of ND4J's own.}
    source: platform
  - id: cuda-binding-not-loaded
    match:
      - 'no (jnicu(?:da|dart|blas)) in java\.library\.path'
      - '(jnicu(?:da|dart|blas))[^.]{1,30}java\.library\.path'
      - 'java\.library\.path[^./:]{1,20}?(jnicu(?:dart|da|blas))'
      - 'Could not find (jnicu(?:da|dart|blas)) in class'
    sample: 'java.lang.UnsatisfiedLinkError: no jnicudart in java.library.path'
    meaning: JavaCPP could not load $1, its bridge to CUDA. Either its jar is missing or a library that it needs is.
    follows: [libc-too-old, musl, wrong-architecture, driver-library-not-found, toolkit-library-not-found, cuda-dll-dependencies, undefined-symbol]
    causes:
      - {rule: natives-missing, if: '`depcheck deps --why cuda` shows no JavaCPP cuda jar with this platform''s name.'}
      - {rule: toolkit-missing, if: 'The jar is there, and a later "Caused by" names a CUDA library that is not on the disk.'}
      - {rule: toolkit-not-on-path, if: That library is on the disk.}
      - {rule: mixed-cuda, if: The build names two CUDA versions.}
      - {rule: platform-unsupported, if: 'The JVM is a 32-bit one, or runs on macOS or Arm.'}
    advice: -Dorg.bytedeco.javacpp.logger.debug=true prints each attempt to load a library.
    source: nd4j-reports
  - id: cuda-binding-repeat
    match: ['Could not initialize class org\.bytedeco\.(?:javacpp\.cu(?:da|blas)|cuda\.)']
    sample: 'java.lang.NoClassDefFoundError: Could not initialize class org.bytedeco.javacpp.cuda'
    meaning: JavaCPP's bridge to CUDA had already failed to load.
    follows: [libc-too-old, musl, driver-library-not-found, toolkit-library-not-found, cuda-dll-dependencies, cuda-binding-not-loaded]
    causes: *toolkit
    advice: The first UnsatisfiedLinkError of the same run says why.
    source: nd4j-reports

  # The driver

  - id: driver-stub
    match: ['CUDA driver is a stub library', 'CUDA_ERROR_STUB_LIBRARY', 'cudaErrorStubLibrary', 'Error code: \[34\]', 'You should always run with libnvidia-ml\.so']
    sample: 'CUDA driver is a stub library'
    meaning: The loader found the toolkit's stand-in for the driver, which only serves for linking.
    causes: [{rule: driver-broken, if: Take the stubs directory off the library path.}]
    source: cudart
  - id: driver-mismatch
    match: ['Driver/library version mismatch', 'unsupported display driver / cuda driver combination', 'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH', 'cudaErrorSystemDriverMismatch', 'Error code: \[803\]', 'NVML_ERROR_LIB_RM_VERSION_MISMATCH']
    sample: 'Failed to initialize NVML: Driver/library version mismatch'
    meaning: The driver's libraries and its running kernel module have different versions.
    causes: [{rule: driver-broken, if: 'Restart after a driver upgrade. Otherwise take a stale cuda-compat directory off the library path.'}]
    source: cudart
  - id: driver-compat
    match: ['forward compatibility was attempted on non supported HW', 'CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE', 'cudaErrorCompatNotSupportedOnDevice', 'Error code: \[804\]']
    sample: 'forward compatibility was attempted on non supported HW'
    meaning: A libcuda newer than the running driver was loaded, on a card that does not allow that.
    causes: [{rule: driver-broken, if: 'Take the cuda-compat directory off the library path, or restart after a driver upgrade.'}]
    source: cudart
  - id: driver-not-loaded
    match: ["NVIDIA-SMI has failed because it couldn't communicate", 'NVML: Driver Not Loaded', 'NVML_ERROR_DRIVER_NOT_LOADED']
    sample: "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
    meaning: NVIDIA's driver is not running.
    causes:
      - {rule: driver-broken, if: 'The machine has an NVIDIA card. A kernel upgrade or Secure Boot can keep the module from loading.'}
      - {rule: no-gpu, if: '`lspci` or the Device Manager shows no NVIDIA card.'}
    source: driver
  - id: driver-unreachable
    match: ['Failed to initialize NVML', 'GPU is lost', 'NVML_ERROR_(?:NO_PERMISSION|LIBRARY_NOT_FOUND|GPU_IS_LOST|OPERATING_SYSTEM)', "NVIDIA-SMI couldn't find libnvidia-ml"]
    sample: 'Failed to initialize NVML: Insufficient Permissions'
    meaning: This process cannot reach the driver or the card.
    follows: [driver-stub, driver-mismatch, driver-not-loaded]
    causes: [{rule: driver-broken, if: '`depcheck machine` names the fault.'}]
    source: driver
  - id: driver-not-ready
    match: ['system not yet initialized', 'CUDA_ERROR_SYSTEM_NOT_READY', 'cudaErrorSystemNotReady', 'Error code: \[802\]']
    sample: 'cudaGetDeviceCount returned 802 -> system not yet initialized'
    meaning: A service that the driver needs is not running.
    causes: [{rule: driver-broken, if: On a server with NVSwitch that is nvidia-fabricmanager.}]
    source: cudart
  - id: driver-insufficient
    match: ['CUDA driver version is insufficient', 'cudaErrorInsufficientDriver', 'Error code: \[35\]']
    sample: 'CUDA driver version is insufficient for CUDA runtime version'
    meaning: The CUDA runtime found no driver that is new enough for it.
    causes:
      - {rule: driver-too-old, if: 'nvidia-smi works, and its "CUDA Version" is below the one that the build names.'}
      - {rule: driver-broken, if: 'nvidia-smi is missing or fails: the message is the same with no driver at all.'}
      - {rule: no-gpu, if: 'The machine has no NVIDIA card, or this is a container that was started without --gpus.'}
    source: cudart
  - id: driver-lacks-feature
    match:
      - 'API call is not supported in the installed CUDA driver'
      - 'PTX was compiled with an unsupported toolchain'
      - 'CUDA_ERROR_(?:CALL_REQUIRES_NEWER_DRIVER|UNSUPPORTED_PTX_VERSION)'
      - 'cudaError(?:CallRequiresNewerDriver|UnsupportedPtxVersion)'
      - 'Error code: \[(?:36|222)\]'
    sample: 'the provided PTX was compiled with an unsupported toolchain.'
    meaning: The library uses something that is newer than the driver.
    causes: [{rule: driver-too-old, if: 'Upgrade until nvidia-smi''s "CUDA Version" is at least the library''s, in its minor number too.'}]
    source: cudart
  - id: driver-unknown-error
    match: ['CUDA_ERROR_UNKNOWN', 'cudaErrorUnknown', 'CUDA (?:error:)? unknown error', 'cudaGetDeviceCount returned (?:30|999) ->', 'Error code: \[(?:30|999)\]']
    sample: 'failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error'
    meaning: The driver failed and does not say why.
    causes: [{rule: driver-broken, if: 'After a suspend, reload the nvidia_uvm module or restart.'}]
    source: cudart
  - id: no-device
    match:
      - 'No CUDA devices were found'
      - 'no CUDA-capable device is detected'
      - 'CUDA_ERROR_NO_DEVICE'
      - 'cudaErrorNoDevice'
      - 'Error code: \[(?:38|100)\]'
      - 'No visible GPU is found'
      - 'nvidia-smi No devices were found'
    sample: 'java.lang.RuntimeException: No CUDA devices were found in system'
    meaning: The CUDA libraries loaded, and offered no GPU.
    follows: [driver-stub, driver-mismatch, driver-compat, driver-not-loaded, driver-unreachable, driver-not-ready, driver-insufficient, driver-unknown-error]
    causes:
      - {rule: driver-too-old, if: 'nvidia-smi works, and its "CUDA Version" is below the one that the build names.'}
      - {rule: gpu-hidden, if: 'CUDA_VISIBLE_DEVICES is set for this JVM. nvidia-smi ignores it.'}
      - {rule: driver-broken, if: 'nvidia-smi fails, or a stubs directory is on the library path.'}
      - {rule: no-gpu, if: 'The machine has no NVIDIA card, or this is a container that was started without --gpus.'}
    source: nd4j

  # ND4J's choice of backend

  - id: cuda-skipped
    match: ['Skipped \[JCublasBackend\]', '\[JCublasBackend\][^(\[]{0,20}\(', "The CUDA backend's own check fails"]
    sample: 'Skipped [JCublasBackend] backend (unavailable): java.lang.RuntimeException'
    meaning: ND4J skipped its CUDA backend.
    follows: [class-version, class-missing, libc-too-old, musl, wrong-architecture, driver-library-not-found, toolkit-library-not-found, cuda-dll-dependencies,
      nvcc-not-found, cuda-binding-not-loaded, cuda-binding-repeat, driver-stub, driver-mismatch, driver-compat, driver-insufficient, no-device]
    causes:
      - {rule: toolkit-missing, if: The line goes on to name a CUDA library that is not on the disk.}
      - {rule: toolkit-not-on-path, if: That library is on the disk.}
      - {rule: driver-too-old, if: The line goes on to say that there is no device.}
      - {rule: no-gpu, if: The machine has no NVIDIA card.}
      - {rule: natives-missing, if: The line goes on to name a class or a JNI library that is missing.}
    source: nd4j
  - id: no-backend
    match: ['NoAvailableBackendException', 'Please ensure that you have an nd4j backend']
    sample: 'Nd4jBackend$NoAvailableBackendException: Please ensure that you have an nd4j backend on your classpath.'
    meaning: ND4J was left with no backend to compute with.
    follows: [cuda-skipped, service-file-broken, driver-library-not-found, toolkit-library-not-found, cuda-dll-dependencies, no-device]
    causes:
      - {rule: no-backend, if: 'The build has neither nd4j-native nor nd4j-cuda, or has them only with a classifier.'}
      - {rule: services-not-merged, if: It works in the IDE and not from a fat jar.}
      - {rule: toolkit-missing, if: 'The build has a CUDA backend, and the line that says why it was skipped is not in this log.'}
      - {rule: toolkit-not-on-path, if: 'The same, with the toolkit installed.'}
      - {rule: no-gpu, if: 'The same, on a machine with no NVIDIA card.'}
    source: nd4j
  - id: cuda-chosen
    kind: choice
    match: ['Loaded \[JCublasBackend\]', 'Backend used: \[CUDA\]', 'ND4J CUDA build version']
    sample: 'Loaded [JCublasBackend] backend'
    meaning: ND4J chose its CUDA backend.
    source: nd4j
  - id: cuda-device
    kind: choice
    match: ['CUDA device \d+: \[.{1,60}?\]; cc: \[(\d+\.\d)\]', 'Device Name: \[.{1,60}?\]; CC: \[(\d+\.\d)\]']
    sample: 'CUDA device 0: [NVIDIA GeForce RTX 3090]; cc: [8.6]; Total memory: [25447170048]'
    meaning: It saw a card of compute capability $1.
    source: nd4j
  - id: cpu-chosen
    kind: choice
    match: ['Loaded \[CpuBackend\]', 'Backend used: \[CPU\]', '\[CpuBackend\]']
    sample: 'Loaded [CpuBackend] backend'
    meaning: ND4J chose its CPU backend.
    causes:
      - {rule: gpu-unused, without: [cuda-skipped], if: The build has no CUDA backend.}
      - {rule: services-not-merged, without: [cuda-skipped], if: 'It has one, and the program runs from a fat jar.'}
      - {rule: backend-priority, without: [cuda-skipped], if: BACKEND_PRIORITY_CPU is set.}
      - {rule: cpu-backend-leak, with: [cuda-skipped], if: 'If the build declares no CPU backend, a library such as RL4J brings it.'}
    source: nd4j

  # ND4J's own native code

  - id: cudnn-library-not-found
    match: ['(libcudnn[\w]*\.so[.\d]*): cannot open', '\.so: (libcudnn[\w]*\.so[.\d]*):', "Could not load dynamic library '((?:lib)?cudnn[\\w.]*)'", '(jnicudnn\.dll):']
    sample: 'libcudnn.so.8: cannot open shared object file: No such file or directory'
    meaning: The JVM could not load $1, which needs cuDNN.
    causes: [{rule: cudnn-missing, if: 'cuDNN is a download of its own, not part of the toolkit.'}]
    source: nd4j-reports
  - id: nd4j-dll-dependencies
    match: ['(jnind4j(?:cuda|cpu)\.dll):', '(libnd4j(?:cuda|cpu)\.dll):', '(nd4jcuda\.dll):']
    sample: "C:\\cache\\jnind4jcuda.dll: Can't find dependent libraries"
    meaning: Windows could not load a DLL that $1 needs, and does not say which.
    follows: [wrong-architecture]
    causes:
      - {rule: toolkit-missing, without: [cpu-chosen], if: 'The toolkit is not the version that the build names, or lacks cuBLAS or cuSOLVER.'}
      - {rule: cudnn-missing, without: [cpu-chosen], if: The build uses the -cudnn classifier.}
      - {rule: natives-missing, without: [cuda-chosen], if: OpenBLAS's jar for Windows is not on the classpath.}
      - {rule: known-bad, if: The build has release M1 with both the CPU and a CUDA backend.}
    advice: The Visual C++ runtime may be missing too.
    source: nd4j-reports
  - id: cuda-natives-not-loaded
    match: ['nd4jcuda[^.]{1,30}java\.library\.path', 'java\.library\.path[^./:]{1,20}nd4jcuda', 'Could not find (?:jni)?nd4jcuda in class']
    sample: 'java.lang.UnsatisfiedLinkError: no jnind4jcuda in java.library.path'
    meaning: The CUDA backend could not load its native code.
    follows: [libc-too-old, musl, wrong-architecture, toolkit-library-not-found, undefined-symbol, cudnn-library-not-found, nd4j-dll-dependencies]
    causes:
      - {rule: natives-missing, if: '`depcheck deps --why nd4j-cuda` shows no jar with this platform''s name.'}
      - {rule: toolkit-missing, if: 'The jar is there, and the toolkit lacks cuSOLVER.'}
      - {rule: jar-damaged, if: Its download was cut short.}
      - {rule: natives-host-only, if: Maven built the program on another operating system.}
    source: nd4j-reports
  - id: cpu-natives-not-loaded
    match:
      - 'nd4jcpu[^.]{1,30}java\.library\.path'
      - 'jniopenblas[^.]{1,40}java\.library\.path'
      - 'java\.library\.path[^./:]{1,20}(?:nd4jcpu|jniopenblas)'
      - 'Could not find (?:(?:jni)?nd4jcpu|jniopenblas\w{0,9}) in class'
      - 'no (?:jni)?nd4j in java\.library\.path'
    sample: 'java.lang.UnsatisfiedLinkError: no jnind4jcpu in java.library.path'
    meaning: The CPU backend could not load its native code.
    follows: [libc-too-old, musl, wrong-architecture, nd4j-dll-dependencies]
    causes:
      - {rule: cpu-backend-leak, with: [cuda-skipped], if: 'The build declares no CPU backend. A library such as RL4J brings it, under Gradle without native code, and its crash hides why CUDA was skipped.'}
      - {rule: natives-missing, if: 'The build declares nd4j-native, not nd4j-native-platform, and is a Gradle one.'}
      - {rule: cpu-backend-leak, without: [cuda-skipped], if: 'The build declares only a CUDA backend, and a library such as RL4J brings this one. An earlier line says why CUDA was skipped.'}
      - {rule: natives-host-only, if: Maven built the program on another operating system.}
      - {rule: platform-unsupported, if: 'The JVM is a 32-bit one, or runs on Arm with an old release.'}
      - {rule: libc-unsupported, if: The system is Alpine or CentOS 7.}
      - {rule: jar-damaged, if: The native jar is on the classpath and its download was cut short.}
    source: runs
  - id: javacpp-function-missing
    match: ["UnsatisfiedLinkError: '?\\w{0,8} org\\.bytedeco\\.javacpp\\.(?:Loader|Pointer)", "NoSuchMethodError: '?[\\w.]{0,30}? org\\.bytedeco\\.javacpp\\.[\\w$.]+\\("]
    sample: "java.lang.UnsatisfiedLinkError: 'int org.bytedeco.javacpp.Loader$Helper.totalCores()'"
    meaning: JavaCPP's classes do not fit the code that was built with it.
    follows: [cuda-natives-not-loaded, cpu-natives-not-loaded, nd4j-method-missing]
    causes: [{rule: javacpp-mismatch, if: '`depcheck deps --why javacpp` shows who brings which version.'}]
    source: runs
  - id: nd4j-method-missing
    match:
      - 'NoSuch(?:Method|Field)Error:[^(:]{0,120}?org[./](?:nd4j|deeplearning4j|datavec)[./]'
      - 'AbstractMethodError:.{0,200}?org[./](?:nd4j|deeplearning4j|datavec)[./]'
      - 'ND4J VERSION CHECK FAILED'
    sample: "java.lang.NoSuchMethodError: 'void org.nd4j.nativeblas.NativeOps.setGridLimit(int)'"
    meaning: One of ND4J's or DL4J's jars expects another release of its neighbours.
    causes: [{rule: mixed-versions, if: '`depcheck deps --why nd4j-api` shows who brings which release. Scala and Spark suffixes have to agree too.'}]
    source: runs
  - id: natives-not-loaded
    match: ['ND4J is probably missing dependencies', 'Could not initialize class org\.nd4j\.(?:nativeblas|linalg\.factory)\.']
    sample: 'java.lang.RuntimeException: ND4J is probably missing dependencies. For more information, please refer to: ...'
    meaning: ND4J could not start.
    follows: [priority-not-a-number, class-missing, service-file-broken, libc-too-old, musl, wrong-architecture, toolkit-library-not-found, undefined-symbol, no-backend,
      cudnn-library-not-found, nd4j-dll-dependencies, cuda-natives-not-loaded, cpu-natives-not-loaded, javacpp-function-missing, nd4j-method-missing]
    causes:
      - {rule: natives-missing, if: The build has no -platform artifact.}
      - {rule: cpu-backend-leak, without: [cuda-chosen], if: The build has RL4J and declares only a CUDA backend.}
    advice: The last "Caused by" of the run's first exception says more.
    source: nd4j

  # Kernels

  - id: no-kernel
    match:
      - 'cudaGetSymbolAddress'
      - 'no kernel image is available'
      - 'invalid device (?:function|symbol)'
      - 'CUDA_ERROR_NO_BINARY_FOR_GPU'
      - 'cudaError(?:InvalidSymbol|NoKernelImageForDevice|InvalidDeviceFunction)'
      - 'Error code: \[(?:8|13|48|209)\]'
    sample: 'java.lang.RuntimeException: cudaGetSymbolAddress(...) failed; Error code: [13]'
    meaning: The driver found no GPU code in the library that fits this card.
    follows: [driver-stub, driver-mismatch, driver-insufficient, driver-lacks-feature, driver-unknown-error, no-device, out-of-memory, illegal-address]
    causes:
      - {rule: gpu-unsupported, if: 'The card is newer or older than the release. deviceQuery passes all the same.'}
      - {rule: gpu-needs-jit, if: 'The library has PTX, and CUDA_DISABLE_PTX_JIT is set.'}
    source: nd4j-reports
  - id: image-invalid
    match: ['device kernel image is invalid', 'a PTX JIT compilation failed', 'CUDA_ERROR_INVALID_(?:IMAGE|PTX)', 'cudaErrorInvalid(?:KernelImage|Ptx)', 'Error code: \[(?:200|218)\]']
    sample: 'device kernel image is invalid'
    meaning: The driver could not read the library's GPU code.
    causes:
      - {rule: driver-too-old, if: 'nvidia-smi''s "CUDA Version" is below the library''s.'}
      - {rule: gpu-unsupported, if: The card is older than the library's code.}
    advice: Otherwise the jar, or its copy in ~/.javacpp/cache, is damaged.
    source: cudart
  - id: jit-missing
    match: ['PTX JIT compiler library not found', 'CUDA_ERROR_JIT_COMPILER_NOT_FOUND', 'cudaErrorJitCompilerNotFound', 'Error code: \[221\]']
    sample: 'PTX JIT compiler library not found'
    meaning: The driver has to compile the library's GPU code, and its compiler is not installed.
    causes: [{rule: driver-broken, if: libnvidia-ptxjitcompiler.so.1 is a part of the driver.}]
    source: cudart
  - id: out-of-memory
    match: ['CUDA_ERROR_OUT_OF_MEMORY', 'cudaErrorMemoryAllocation', 'Error code: \[2\]']
    sample: '[DEVICE] allocation failed; Error code: [2]'
    meaning: The card ran out of memory.
    causes: [{rule: smoke-failed, if: nvidia-smi shows that other processes fill the card.}]
    advice: Otherwise use smaller batches.
    source: cudart
  - id: illegal-address
    match: ['an illegal memory access was encountered', 'CUDA_ERROR_ILLEGAL_ADDRESS', 'cudaErrorIllegalAddress', 'Error code: \[(?:77|700)\]']
    sample: 'cudaStreamSynchronize(...) failed; Error code: [700]'
    meaning: A kernel touched memory that is not its own.
    causes: [{rule: mixed-versions, if: '`depcheck deps --why org.nd4j` shows two releases.'}]
    advice: Otherwise the set-up works, and the fault is in the library or in the data that it was given.
    source: cudart
  - id: handle-not-created
    match: ['cuSolver handle creation failed', 'cuBLAS handle creation failed']
    sample: 'cuSolver handle creation failed !; Error code: [7]'
    meaning: One of NVIDIA's libraries loaded and could not start on this card.
    causes:
      - {rule: mixed-cuda, if: The build has a deeplearning4j-cuda artifact of another CUDA version.}
      - {rule: mixed-versions, if: It has one of another release.}
      - {rule: gpu-unsupported, if: The card is newer than the toolkit.}
    source: nd4j-reports

  # Other libraries

  - id: jcuda-not-loaded
    match: ['Error while loading native library "JCu', 'UnsatisfiedLinkError: Error while loading native library']
    sample: 'java.lang.UnsatisfiedLinkError: Error while loading native library "JCudaRuntime-12.0.0-linux-x86_64"'
    meaning: JCuda could not load its native code.
    follows: [libc-too-old, driver-library-not-found, toolkit-library-not-found]
    causes:
      - {rule: natives-missing, if: The trace says that no resource was found.}
      - {rule: toolkit-missing, if: It says that a dependent library was not. JCuda's version is the toolkit's that it needs.}
    source: jcuda
  - id: djl-no-flavor
    match: ['No matching cuda flavor', "doesn't match system"]
    sample: 'No matching cuda flavor for linux-x86_64 found: cu110.'
    meaning: DJL has no native build for the CUDA runtime that it found on the system.
    causes:
      - {rule: toolkit-missing, if: The installed toolkit is older than the cuXXX in the jar's name.}
      - {rule: toolkit-not-on-path, if: A fitting one is installed and not on the library path.}
    source: djl
  - id: onnxruntime-provider-not-loaded
    match: ['Failed to load library .{0,200}?onnxruntime_providers_cuda', 'LoadLibrary failed with error 126']
    sample: 'Failed to load library libonnxruntime_providers_cuda.so with error: ...'
    meaning: ONNX Runtime could not load a library that its CUDA provider needs.
    follows: [driver-library-not-found, toolkit-library-not-found, cudnn-library-not-found]
    causes: &toolkit-or-cudnn
      - {rule: toolkit-missing, if: The toolkit is not the major version that this release needs.}
      - {rule: cudnn-missing, if: cuDNN is not.}
      - {rule: toolkit-not-on-path, if: 'Both are installed, and not on the library path.'}
    source: onnxruntime
  - id: onnxruntime-no-provider
    match: ['Failed to find CUDA shared provider', 'CUDA is not supported OnnxRuntime engine']
    sample: 'ai.onnxruntime.OrtException: Error code - ORT_EP_FAIL - message: Failed to find CUDA shared provider'
    meaning: ONNX Runtime has no working CUDA provider.
    follows: [driver-library-not-found, toolkit-library-not-found, cudnn-library-not-found, onnxruntime-provider-not-loaded]
    causes:
      - {rule: cpu-twin, if: 'The CPU jar, onnxruntime, is on the classpath beside onnxruntime_gpu.'}
      - {rule: gpu-unused, if: It is there in its place.}
      - {rule: toolkit-missing, if: The toolkit is not the major version that this release needs.}
      - {rule: cudnn-missing, if: cuDNN is not.}
      - {rule: toolkit-not-on-path, if: 'Both are installed, and not on the library path.'}
    source: onnxruntime
  - id: tensorflow-skips-gpu
    match: ['Skipping registering GPU devices']
    sample: 'Skipping registering GPU devices...'
    meaning: TensorFlow went on without the GPU.
    follows: [driver-library-not-found, toolkit-library-not-found, cudnn-library-not-found]
    causes: *toolkit-or-cudnn
    source: tensorflow
  - id: xgboost-cpu-build
    match: ['XGBoost version not compiled with GPU support']
    sample: 'XGBoost version not compiled with GPU support.'
    meaning: XGBoost's CPU jar was loaded.
    causes:
      - {rule: cpu-twin, if: 'xgboost4j or xgboost4j-spark is on the classpath beside the -gpu artifact, and holds the same classes.'}
      - {rule: gpu-unused, if: The build has no -gpu artifact.}
    source: xgboost
  - id: cudf-twice
    match: ['Multiple cudf jars found in the classpath']
    sample: 'Multiple cudf jars found in the classpath'
    meaning: The RAPIDS plugin found cudf twice.
    advice: From 22.06 the plugin contains cudf. Take the separate jar off the classpath.
    source: rapids
  - id: cuvs-outdated
    match: ['Version mismatch: outdated libcuvs_c']
    sample: 'java.lang.UnsupportedOperationException: Version mismatch: outdated libcuvs_c'
    meaning: The system's libcuvs_c is older than cuvs-java.
    advice: Install the libcuvs of the jar's version.
    source: rapids
  - id: tornadovm-bailout
    match: ['\[Bailout\] Running the sequential implementation']
    sample: '[Bailout] Running the sequential implementation.'
    meaning: TornadoVM ran the task as plain Java.
    follows: [driver-library-not-found, no-device, image-invalid]
    advice: -Dtornado.recover.bailout=false shows the failure.
    source: tornadovm

  # What stops nothing

  - id: cudnn-helper-missing
    kind: aside
    match: ['cuDNN not found', 'Could not initialize Cudnn\w{1,30}Helper']
    sample: 'cuDNN not found: use cuDNN for better GPU performance'
    meaning: DL4J goes on without cuDNN, with slower layers.
    causes: [{rule: cudnn-missing, if: 'It takes both cuDNN and deeplearning4j-cuda, or from M2 the -cudnn classifier.'}]
    source: nd4j
  - id: no-logger
    kind: aside
    match: ['Failed to load class "org\.slf4j\.impl\.StaticLoggerBinder"', 'No SLF4J providers were found']
    sample: 'SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".'
    meaning: There is no logger, so ND4J cannot say that it skips a backend, or why.
    advice: Add org.slf4j:slf4j-simple, or run `depcheck verify`.
    source: runs

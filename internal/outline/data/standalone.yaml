# The GPU libraries whose jars hold their own native code. family.go describes the keys.

sources:
  poms: The published POMs of ONNX Runtime and xgboost4j, and the POMs in the other projects' repositories.

libraries:
  - {group: com.microsoft.onnxruntime, names: [onnxruntime, onnxruntime_gpu], source: poms}
  - {group: ml.dmlc, names: [xgboost4j_*, xgboost4j-gpu_*], source: poms}
  - {group: ml.dmlc, names: [xgboost4j-spark_*], source: poms, brings: [xgboost4j_<*>]}
  - {group: ml.dmlc, names: [xgboost4j-spark-gpu_*], source: poms, brings: [{name: xgboost4j-gpu_<*>, before: 3.0.0}]}
  - {group: com.nvidia, names: [rapids-4-spark_*], source: poms}
  - {group: ai.rapids, names: [cudf], source: poms}
  - {group: com.nvidia.cuvs, names: [cuvs-java], source: poms}
  - {group: io.github.beehive-lab, names: [tornado-api, tornado-runtime], source: poms}

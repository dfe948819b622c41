# The modules that are released together with ND4J, and the releases in which each exists.

sources:
  trees: >-
    The modules that the root POM reaches at each release's tag, in deeplearning4j/deeplearning4j and, up to 1.0.0-beta, in
    nd4j, DataVec, rl4j, gym-java-client and Arbiter; for M2 and M2.1, at the commits 4679b8907c and 4e41312fdf. A tag has one
    Scala suffix: the others are those that its change-scala-versions.sh accepts.

# since is the oldest release known to have the module, and says nothing of older ones. last is the newest that has it.
# scala lists the Scala suffixes that the name takes, each from that release on; an empty list is no suffix.
# spark marks versions that end in _spark_1 or _spark_2 from 0.8.0 to beta4.
# Backends and deeplearning4j-cuda-X.Y are not here: nd4j.yaml says which CUDA versions each release has.
modules:
  - {since: 0.7.0, source: trees, names: [deeplearning4j-core, deeplearning4j-nn, deeplearning4j-nlp, deeplearning4j-graph,
     deeplearning4j-ui-model, deeplearning4j-ui-components, datavec-api, datavec-data-image, datavec-local, nd4j-api, nd4j-common,
     nd4j-native-api, nd4j-aeron, nd4j-parameter-server, nd4j-parameter-server-client, nd4j-parameter-server-model, jackson]}
  - {since: 0.7.1, source: trees, names: [deeplearning4j-modelimport]}
  - {since: 0.9.0, source: trees, names: [deeplearning4j-zoo]}
  - {since: 1.0.0-alpha, source: trees, names: [deeplearning4j-datasets, deeplearning4j-datavec-iterators,
     deeplearning4j-utility-iterators, datavec-arrow, datavec-excel, datavec-jdbc, nd4j-arrow]}
  - {since: 1.0.0-beta2, source: trees, names: [nd4j-tensorflow]}
  - {since: 1.0.0-beta5, source: trees, names: [guava, protobuf]}
  - {since: 1.0.0-beta6, source: trees, names: [deeplearning4j-vertx]}
  - {since: 1.0.0-M1, source: trees, names: [nd4j-native-preset, nd4j-onnxruntime, python4j-core, python4j-numpy,
     samediff-import-api, samediff-import-onnx, samediff-import-tensorflow]}
  - {since: 1.0.0-M2, source: trees, names: [nd4j-presets-common, omnihub, resources]}

  - {since: 0.7.0, last: 1.0.0-M1.1, source: trees, names: [rl4j-api, rl4j-core, rl4j-gym, rl4j-doom],
     advice: RL4J has no successor.}
  - {since: 0.9.0, last: 1.0.0-M1.1, source: trees, names: [rl4j-ale], advice: RL4J has no successor.}
  - {since: 1.0.0-alpha, last: 1.0.0-M1.1, source: trees, names: [rl4j-malmo], advice: RL4J has no successor.}
  - {since: 1.0.0-beta, last: 1.0.0-M1.1, source: trees, names: [deeplearning4j-modelexport-solr]}
  - {since: 1.0.0-beta2, last: 1.0.0-M1.1, source: trees, names: [deeplearning4j-common, deeplearning4j-dataimport-solrj]}
  - {since: 0.7.0, last: 1.0.0-beta7, source: trees, names: [arbiter-core, arbiter-deeplearning4j],
     advice: Arbiter has no successor.}
  - {since: 0.9.0, last: 1.0.0-beta7, source: trees, names: [arbiter-server], advice: Arbiter has no successor.}
  - {since: 0.7.0, last: 1.0.0-beta7, source: trees, names: [datavec-data-audio, datavec-data-codec, datavec-data-nlp,
     datavec-hadoop, deeplearning4j-nlp-japanese, deeplearning4j-nlp-uima, nd4j-jdbc-api, nd4j-jdbc-mysql]}
  - {since: 0.8.0, last: 1.0.0-beta7, source: trees, names: [datavec-geo]}
  - {since: 0.9.0, last: 1.0.0-beta7, source: trees, names: [deeplearning4j-nlp-chinese, nearestneighbor-core,
     deeplearning4j-nearestneighbors-client, deeplearning4j-nearestneighbors-model, datavec-spark-inference-client,
     datavec-spark-inference-model]}
  - {since: 1.0.0-alpha, last: 1.0.0-beta7, source: trees, names: [deeplearning4j-tsne, nd4j-jdbc-hsql]}
  - {since: 1.0.0-beta4, last: 1.0.0-beta7, source: trees, names: [datavec-python]}
  - {since: 1.0.0-beta5, last: 1.0.0-beta7, source: trees, names: [deeplearning4j-json-server, nd4j-json-client, nd4j-json-server]}
  - {since: 0.7.0, last: 1.0.0-beta6, source: trees, names: [nd4j-buffer, nd4j-context, nd4j-jackson],
     advice: Its classes are in nd4j-api now.}
  - {since: 0.7.0, last: 1.0.0-beta6, source: trees, names: [gym-java-client, datavec-camel]}
  - {since: 0.8.0, last: 1.0.0-beta6, source: trees, names: [nd4j-gson]}
  - {since: 1.0.0-alpha, last: 1.0.0-beta6, source: trees, names: [deeplearning4j-util]}
  - {since: 0.7.0, last: 1.0.0-beta3, source: trees, names: [nd4j-base64, nd4j-instrumentation, deeplearning4j-ui-resources]}
  - {since: 0.7.0, last: 0.9.1, source: trees, names: [datavec-dataframe]}
  - {since: 0.7.0, last: 0.8.0, source: trees, names: [datavec-nd4j-common]}

  - names: [deeplearning4j-ui]
    since: 0.7.0
    source: trees
    scala: [{from: 0.7.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11, 2.12]}, {from: 1.0.0-beta6, suffixes: []}]
  - names: [deeplearning4j-play]
    since: 0.7.0
    last: 1.0.0-beta5
    successor: deeplearning4j-vertx
    source: trees
    scala: [{from: 0.7.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11, 2.12]}]
  - names: [arbiter-ui]
    since: 0.9.0
    last: 1.0.0-beta7
    advice: Arbiter has no successor.
    source: trees
    scala: [{from: 0.9.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11, 2.12]}, {from: 1.0.0-beta6, suffixes: []}]
  - names: [deeplearning4j-parallel-wrapper]
    since: 0.7.2
    source: trees
    scala: [{from: 0.8.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta3, suffixes: []}]
  - names: [deeplearning4j-nearestneighbor-server]
    since: 0.9.0
    last: 1.0.0-beta7
    source: trees
    scala: [{from: 0.9.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11, 2.12]}, {from: 1.0.0-beta6, suffixes: []}]
  - names: [deeplearning4j-nlp-korean]
    since: 0.7.0
    last: 1.0.0-beta7
    source: trees
    scala: [{from: 1.0.0-beta3, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11]}]
  - names: [nd4j-kryo]
    since: 0.7.0
    needs_scala: true
    source: trees
    scala: &spark [{from: 0.7.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11, 2.12]}, {from: 1.0.0-M2, suffixes: [2.12]}]
  - {names: [dl4j-spark, datavec-spark], since: 0.7.0, spark: true, needs_scala: true, scala: *spark, source: trees}
  - {names: [dl4j-spark-parameterserver], since: 0.9.0, spark: true, needs_scala: true, scala: *spark, source: trees}
  - {names: [dl4j-spark-nlp], since: 0.7.0, last: 1.0.0-M1.1, spark: true, needs_scala: true, scala: *spark, source: trees}
  - {names: [dl4j-spark-nlp-java8], since: 0.8.0, last: 1.0.0-M1.1, spark: true, needs_scala: true, scala: *spark, source: trees}
  - {names: [dl4j-spark-ml], since: 0.9.0, last: 1.0.0-beta4, spark: true, needs_scala: true, scala: *spark, source: trees}
  - {names: [deeplearning4j-aws], since: 1.0.0-alpha, last: 1.0.0-beta6, spark: true, needs_scala: true, scala: *spark, source: trees}

cudnn_helper:
  last: 1.0.0-M1.1
  advice: >-
    From 1.0.0-M2 on, cuDNN support is a variant of the CUDA backend's native jar: add nd4j-cuda-X.Y with the classifier
    linux-x86_64-cudnn or windows-x86_64-cudnn.
  source: trees

# The first and last releases whose Spark modules carry _spark_N in their version.
spark_versions: {from: 0.8.0, last: 1.0.0-beta4, source: trees}

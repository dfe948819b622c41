# The modules that are released together with ND4J, and the releases in which each exists.

sources:
  trees: >-
    The module trees at the release tags of deeplearning4j/deeplearning4j and of the projects merged into it, and the
    release notes.

groups: [org.nd4j, org.deeplearning4j, org.datavec, org.eclipse.deeplearning4j]

# since is the oldest release known to have the module, and says nothing of older ones. last is the newest that has it.
# scala lists the Scala suffixes that the name takes, each from that release on; an empty list is no suffix.
# spark marks versions that end in _spark_1 or _spark_2 from 0.8.0 to beta4.
# Backends and deeplearning4j-cuda-X.Y are not here: nd4j.yaml says which CUDA versions each release has.
modules:
  - {since: 0.7.0, source: trees, names: [deeplearning4j-core, deeplearning4j-nn, deeplearning4j-nlp, deeplearning4j-modelimport,
     deeplearning4j-graph, deeplearning4j-ui-model, deeplearning4j-ui-components, datavec-api, datavec-data-image, nd4j-api,
     nd4j-common, nd4j-native-api]}
  - {since: 0.9.0, source: trees, names: [deeplearning4j-zoo]}
  - {since: 1.0.0-alpha, source: trees, names: [deeplearning4j-datasets, deeplearning4j-datavec-iterators,
     deeplearning4j-utility-iterators, datavec-local, datavec-arrow, datavec-excel, datavec-jdbc]}
  - {since: 1.0.0-beta6, source: trees, names: [deeplearning4j-vertx]}

  - {since: 0.7.0, last: 1.0.0-M1.1, source: trees, names: [rl4j-api, rl4j-core, rl4j-gym, rl4j-doom],
     advice: RL4J has no successor.}
  - {since: 1.0.0-alpha, last: 1.0.0-M1.1, source: trees, names: [rl4j-ale, rl4j-malmo], advice: RL4J has no successor.}
  - {since: 1.0.0-beta, last: 1.0.0-M1.1, source: trees, names: [deeplearning4j-common]}
  - {since: 1.0.0-beta3, last: 1.0.0-M1.1, source: trees, names: [deeplearning4j-modelexport-solr, deeplearning4j-dataimport-solrj]}
  - {since: 0.7.0, last: 1.0.0-beta7, source: trees, names: [arbiter-core, arbiter-deeplearning4j],
     advice: Arbiter has no successor.}
  - {since: 0.9.0, last: 1.0.0-beta7, source: trees, names: [arbiter-server], advice: Arbiter has no successor.}
  - {since: 0.9.1, last: 1.0.0-beta7, source: trees, names: [datavec-data-audio, datavec-data-codec, datavec-data-nlp, datavec-geo,
     datavec-hadoop, deeplearning4j-nlp-japanese, deeplearning4j-nlp-uima, nd4j-jdbc-api, nd4j-jdbc-mysql]}
  - {since: 1.0.0-beta4, last: 1.0.0-beta7, source: trees, names: [datavec-python, deeplearning4j-nlp-chinese, deeplearning4j-tsne,
     nearestneighbor-core, deeplearning4j-nearestneighbors-client, deeplearning4j-nearestneighbors-model]}
  - {since: 1.0.0-beta5, last: 1.0.0-beta7, source: trees, names: [deeplearning4j-json-server]}
  - {since: 0.7.0, last: 1.0.0-beta6, source: trees, names: [nd4j-buffer, nd4j-context, nd4j-jackson],
     advice: Its classes are in nd4j-api now.}
  - {since: 0.7.0, last: 1.0.0-beta6, source: trees, names: [gym-java-client, deeplearning4j-aws, datavec-camel]}
  - {since: 1.0.0-alpha, last: 1.0.0-beta6, source: trees, names: [nd4j-gson, deeplearning4j-util]}
  - {since: 0.9.1, last: 1.0.0-beta3, source: trees, names: [nd4j-base64, nd4j-instrumentation, deeplearning4j-ui-resources]}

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
    since: 0.8.0
    last: 1.0.0-beta7
    advice: Arbiter has no successor.
    source: trees
    scala: [{from: 0.8.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11, 2.12]}, {from: 1.0.0-beta6, suffixes: []}]
  - names: [deeplearning4j-parallel-wrapper]
    since: 0.7.2
    source: trees
    scala: [{from: 0.8.0, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta3, suffixes: []}]
  - names: [deeplearning4j-nearestneighbor-server]
    since: 1.0.0-alpha
    last: 1.0.0-beta7
    source: trees
    scala: [{from: 1.0.0-alpha, suffixes: [2.10, 2.11]}, {from: 1.0.0-beta5, suffixes: [2.11, 2.12]}, {from: 1.0.0-beta6, suffixes: []}]
  - names: [deeplearning4j-nlp-korean]
    since: 1.0.0-beta3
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
  - {names: [dl4j-spark-ml], since: 0.7.0, last: 1.0.0-beta4, spark: true, needs_scala: true, scala: *spark, source: trees}

cudnn_helper:
  last: 1.0.0-M1.1
  advice: >-
    From 1.0.0-M2 on, cuDNN support is a variant of the CUDA backend's native jar: add nd4j-cuda-X.Y with the classifier
    linux-x86_64-cudnn or windows-x86_64-cudnn.
  source: trees

# The first and last releases whose Spark modules carry _spark_N in their version.
spark_versions: {from: 0.8.0, last: 1.0.0-beta4, source: trees}

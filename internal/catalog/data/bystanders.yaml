# Groups whose libraries bring no GPU library. One of them that is not downloaded cannot be hiding a backend.
source: >-
  General-purpose projects (logging, JSON, testing, language runtimes, web frameworks), none of which builds on a GPU
  library. The list is model-labelled. It leaves out groups that do publish such modules, such as org.apache.spark.
# Each entry also covers the groups below it.
groups:
  [args4j, ch.qos.logback, com.beust, com.fasterxml, com.google.code.findbugs, com.google.code.gson, com.google.guava,
   com.google.inject, com.google.protobuf, com.h2database, com.opencsv, com.squareup, com.typesafe, commons-cli,
   commons-codec, commons-collections, commons-io, commons-lang, commons-logging, info.picocli, io.netty, jakarta, javax,
   jfree, joda-time, junit, log4j, mysql, org.apache.commons, org.apache.httpcomponents, org.apache.logging.log4j,
   org.apache.poi, org.assertj, org.codehaus.groovy, org.hamcrest, org.jetbrains.kotlin, org.jfree, org.json, org.jsoup,
   org.junit, org.knowm.xchart, org.mockito, org.openjfx, org.postgresql, org.projectlombok, org.scala-lang, org.slf4j,
   org.springframework.boot, org.xerial, org.yaml]

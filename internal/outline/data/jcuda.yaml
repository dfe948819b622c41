# JCuda. family.go describes the keys.

sources:
  poms: The published POMs of jcuda and jcublas 12.6.0, and the modules' POMs in the jcuda organisation's repositories.

libraries:
  - group: org.jcuda
    names: [jcuda]
    source: poms
    brings:
      # A profile for each system defines these properties, and Gradle activates none of them.
      - &maven {name: <name>-natives, classifier: <os>, tool: maven}
      - &gradle {name: <name>-natives, classifier: "${jcuda.os}-${jcuda.arch}", tool: gradle}
  - {group: org.jcuda, names: [jcublas, jcufft, jcurand, jcusparse, jcudnn], source: poms, brings: [jcuda, *maven, *gradle]}
  - {group: org.jcuda, names: [jcusolver], source: poms, brings: [jcuda, jcublas, jcusparse, *maven, *gradle]}
  - {group: org.jcuda, names: ["*-natives"], source: poms}

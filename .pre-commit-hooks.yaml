- id: depcheck
  name: depcheck
  description: Tells whether a Maven or Gradle build will use the GPU. Built from source with Go.
  entry: depcheck --hook
  language: golang
  require_serial: true
  files: &build-files '(^|/)(pom\.xml|\.mvn/[^/]*\.config|[^/]*\.gradle(\.kts)?|gradle\.properties|[^/]*\.versions\.toml|buildSrc/.*\.(kt|groovy)|\.depcheck\.yaml)$'
- id: depcheck-system
  name: depcheck
  description: The same, with the depcheck that is on the PATH.
  entry: depcheck --hook
  language: system
  require_serial: true
  files: *build-files

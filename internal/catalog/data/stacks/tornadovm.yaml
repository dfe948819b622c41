# TornadoVM. stacks.go describes the keys.

sources:
  docs: beehive-lab/TornadoVM README.md and docs/source/CHANGELOG.rst.

java: '-jdk(\d+)'

libraries:
  - name: tornado-api
    gpu: [tornado-api, tornado-runtime]
    falls_back: {}
    bindings: true
    any_device: true
    unseen: >-
      The installed TornadoVM SDK picks the device, which need not be NVIDIA's, and with none the code runs as plain Java.
      `tornado --devices` lists what it finds.
    source: docs
    builds:
      - {from: 1.0, java: 21, source: docs}

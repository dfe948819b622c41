# Apple silicon.
format: 1
os: macos
arch: arm64
driver: none
gpus: []
toolkits: []
cudnn: []
java: {version: 17, vm: hotspot}

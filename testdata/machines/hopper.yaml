# A card that is newer than every ND4J release.
format: 1
os: linux
arch: x86_64
libc: glibc 2.35
driver: 570.86.15
gpus:
  - {name: NVIDIA H200, compute: 9.0}
toolkits:
  - {version: 12.8, dir: /usr/local/cuda-12.8/lib64, on_path: true}
cudnn: []
java: {version: 17, vm: hotspot}

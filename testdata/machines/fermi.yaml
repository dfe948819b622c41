# A card that CUDA 9 dropped.
format: 1
os: linux
arch: x86_64
libc: glibc 2.23
driver: 390.144
gpus:
  - {name: GeForce GTX 560, compute: 2.1}
toolkits:
  - {version: 9.0, dir: /usr/local/cuda-9.0/lib64, on_path: true}
cudnn: []
java: {version: 8, vm: hotspot}

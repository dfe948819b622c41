# A workstation that has only CUDA 12.
format: 1
os: linux
arch: x86_64
libc: glibc 2.35
driver: 555.42.06
gpus:
  - {name: NVIDIA GeForce RTX 4080, compute: 8.9}
toolkits:
  - {version: 12.5, dir: /usr/local/cuda-12.5/lib64, on_path: true}
cudnn: []
java: {version: 17, vm: hotspot}

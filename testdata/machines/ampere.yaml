# A workstation with CUDA 11.
format: 1
os: linux
arch: x86_64
libc: glibc 2.35
driver: 535.183.01
gpus:
  - {name: NVIDIA RTX A4000, compute: 8.6}
toolkits:
  - {version: 11.7, dir: /usr/local/cuda-11.7/lib64, on_path: true}
cudnn: []
java: {version: 17, vm: hotspot}

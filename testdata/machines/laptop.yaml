# CUDA 9.0 from NVIDIA's installer.
format: 1
os: linux
arch: x86_64
libc: glibc 2.27
driver: 396.54
gpus:
  - {name: GeForce GTX 1050, compute: 6.1}
toolkits:
  - {version: 9.0, dir: /usr/local/cuda-9.0/lib64, on_path: true}
cudnn: []
java: {version: 8, vm: hotspot}

# The distribution's own CUDA 9.1.
format: 1
os: linux
arch: x86_64
libc: glibc 2.27
driver: 396.54
gpus:
  - {name: GeForce GTX 1060, compute: 6.1}
toolkits:
  - {version: 9.1, dir: /usr/lib/x86_64-linux-gnu, on_path: true}
cudnn: []
java: {version: 8, vm: hotspot}

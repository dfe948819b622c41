# OpenJ9 with a full toolkit.
format: 1
os: linux
arch: x86_64
libc: glibc 2.35
driver: 470.256.02
gpus:
  - {name: Tesla V100, compute: 7.0}
toolkits:
  - {version: 11.4, dir: /usr/local/cuda-11.4/lib64, on_path: true}
cudnn: []
java: {version: 11, vm: openj9}
nvvm:
  - {version: 11.4, dir: /usr/local/cuda-11.4/nvvm/lib64, on_path: false}

# CUDA 11 in a folder that is not on PATH.
format: 1
os: windows
arch: x86_64
driver: 537.13
gpus:
  - {name: NVIDIA GeForce RTX 3060, compute: 8.6}
toolkits:
  - {version: 11.8, dir: 'D:\My Tools\cuda\bin', on_path: false}
cudnn: []
java: {version: 17, vm: hotspot}

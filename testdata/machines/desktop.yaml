# Its only CUDA is inside a conda environment.
format: 1
os: linux
arch: x86_64
libc: glibc 2.27
driver: 396.54
gpus:
  - {name: GeForce GTX 1070, compute: 6.1}
toolkits:
  - {version: 9.0, dir: /opt/miniconda/envs/ml/lib, on_path: false}
cudnn: []
java: {version: 8, vm: hotspot}

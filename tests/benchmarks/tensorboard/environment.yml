# Apart from the other peers, because it and PyTorch need different versions of protobuf.
name: paceline-tensorboard
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.*
  - tensorboard=2.*

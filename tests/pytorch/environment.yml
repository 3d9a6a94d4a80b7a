# The Python that the tests with the real libraries run in.
name: paceline-tests
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13.*
  # The newest that needs the same protobuf as TensorBoard.
  - pytorch=2.10.*=cpu_generic*
  - safetensors
  - scikit-learn=1.*
  - pandas=3.*
  - pillow=12.*
  - pytorch-lightning=2.*
  - transformers=5.*
  - accelerate=1.*
  - tensorboard=2.*
  - matplotlib-base=3.*
  - ipykernel
  - pip
  - setuptools

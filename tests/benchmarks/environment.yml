# The peers that ./dev bench measures Paceline against.
name: paceline-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.*
  - pytorch=2.13.*=cpu_generic*
  - safetensors
  - scikit-learn=1.*
  - optuna=4.*
  - pandas=3.*
  - pillow=12.*
  - rdata=1.*
  - pip

- id: hipify-dnn
  name: hipify-dnn
  description: Report cuDNN and CUDA uses that cannot be ported to ROCm.
  entry: hipify-dnn check --force-exclude --output-format concise
  language: python
  files: (?i)(\.(c|cc|cpp|cxx|cu|cuh|h|hh|hpp|hxx|hip|inc|inl|ipp|tpp|mk|cmake)(\.in)?|makefile|cmakelists\.txt)$
  # One run sees all the files, so a name that one of them declares is not unknown in another.
  require_serial: true

- id: hipify-dnn
  name: hipify-dnn
  description: Report cuDNN and CUDA uses that cannot be ported to ROCm.
  entry: hipify-dnn check --force-exclude --output-format concise
  language: python
  # A file that is named is read whatever it is, so these are the ones that a check of a folder reads.
  files: |
    (?xi)(
      \.(c|cc|cp|cpp|cxx|c\+\+|cu|hip|cppm|ixx|cu_inl|def|h|hh|hpp|hxx|h\+\+|cuh|inl|inc|ipp|tpp|tcc|txx)(\.in)?
      | \.(py|pyx|pxd|pxi|rs|sh|bash|bat|cmd|ps1)
      | \.(cmake|mk|mk\.in|mak|make|makefile|bzl|vcxproj|pro|pri|gn|gni)
      | (^|/)(
        (gnu)?makefile([._-][^/]*)? | make\.(config|defs|rules) | cmakelists\.txt | [^/]*cud(a|nn)[^/]*\.txt
        | meson\.build | (?-i:BUILD) | build\.bazel | workspace(\.bazel)? | sconstruct | sconscript
        | configure\.(ac|in) | xmake\.lua | premake\d\.lua | binding\.gyp
      )
    )$
  exclude: (?i)(^|/)(gnu)?makefile[^/]*(\.(md|txt|rst|html|pl|orig|bak|patch|diff|o)|~)$
  # One run sees all the files, so a name that one of them declares is not unknown in another.
  require_serial: true

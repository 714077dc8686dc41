"""The rules of `--plain`: MIOpen calls with no bridge, and a finding wherever they may differ from cuDNN."""

# --force-exclude, since pre-commit names each file: excludes hold, and checkpoints are passed over.
# --with-sources, since a change to a model can break an export in a file that did not change.
# verbose, or a hook that passes would hide its warnings. The command has threads of its own.
- id: exportlint
  name: exportlint
  description: Finds what would make a PyTorch-to-ONNX export fail. Builds its own copy.
  language: python
  entry: exportlint check --force-exclude --with-sources
  files: \.(py|ipynb|onnx|pt2|pt|pth|jit|torchscript|ir|graph)$
  require_serial: true
  verbose: true

- id: exportlint-system
  name: exportlint
  description: Finds what would make a PyTorch-to-ONNX export fail. Uses the installed command.
  language: system
  entry: exportlint check --force-exclude --with-sources
  files: \.(py|ipynb|onnx|pt2|pt|pth|jit|torchscript|ir|graph)$
  require_serial: true
  verbose: true

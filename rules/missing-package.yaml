version: 1
id: missing-package
level: error
about: [setup]
summary: A package that the exporter needs is missing, or is incompatible with this PyTorch.
explanation: >
  PyTorch does not depend on onnx or onnxscript, but imports them during an export. From 2.9 on the
  default exporter needs onnxscript, so a script that worked can fail after an upgrade.
remedy: >
  Install the package in the environment that runs the export.
examples:
  language: sh
  failing: |
    echo "ModuleNotFoundError: No module named 'onnxscript'" | exportlint check -
  passing: |
    echo '[torch.onnx] Translate the graph into ONNX... ✅' | exportlint check -
messages:
  not-installed:
    text: the export needs the package {name}, which is not installed
    help: run `python -m pip install {name}`
    signatures:
      - {says: "No module named 'onnx'", facts: {name: onnx}}
      - {says: Module onnx is not installed, facts: {name: onnx}}
      - {says: "No module named 'onnxscript'", facts: {name: onnxscript}}
      - {says: "No module named 'onnx_ir'", facts: {name: onnx-ir}}
      - {says: "No module named 'onnxruntime'", facts: {name: onnxruntime}}
      - Please install the `{name}` package
  out-of-step:
    text: "the installed versions of PyTorch, onnx and onnxscript are incompatible: {exception}"
    help: upgrade them together, with `python -m pip install --upgrade torch onnx onnxscript`
    signatures:
      - "No module named 'onnxscript."
      - "cannot import name {_} from 'onnxscript"
      - "AttributeError: module 'onnxscript"
      - "AttributeError: module 'onnx"
      - "cannot import name {_} from 'onnx"
      - "AttributeError: module 'ml_dtypes' has no attribute"
      - The installed `{_}` does not support the specified ONNX opset

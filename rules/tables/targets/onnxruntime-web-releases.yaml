# The releases of onnxruntime-web. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  "1.31": {build: 1.31.1, sorts-nodes: true, oldest-gpu-opset: 7}

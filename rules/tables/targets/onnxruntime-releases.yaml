# The releases of onnxruntime. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  "1.20": {build: 1.20.1, sorts-nodes: true}
  "1.22": {build: 1.22.1, sorts-nodes: true}
  "1.24": {build: 1.24.4, sorts-nodes: true}
  "1.26": {build: 1.26.0, sorts-nodes: true}
  "1.28": {build: 1.28.0, sorts-nodes: true}
  "1.30": {build: 1.30.0, sorts-nodes: true}
  "1.32": {build: 1.32.0, sorts-nodes: true}

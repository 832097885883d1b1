# The releases of openvino. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  "2024.6": {build: 2024.6.0, sorts-nodes: true}
  "2025.4": {build: 2025.4.1, sorts-nodes: true}
  "2026.5": {build: 2026.5.1, sorts-nodes: true}

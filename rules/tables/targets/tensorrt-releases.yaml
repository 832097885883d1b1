# The commits of onnx/onnx-tensorrt that were read. For 10.15 the sources are that release's page of
# operators, and the checkers of a commit that has the same operators; its importers were not read.
version: 1
entries:
  "8.6": {build: 6ba67d3, sorts-nodes: true}
  "10.0": {build: eb43908, sorts-nodes: true}
  "10.1": {build: 96e7811, sorts-nodes: true}
  "10.15": {build: dd0a3a9, sorts-nodes: true}

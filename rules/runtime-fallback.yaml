version: 1
id: runtime-fallback
level: warning
about: [runtime]
summary: A node would leave the GPU and run on the CPU.
explanation: >
  onnxruntime-web runs a node in WebAssembly when its WebGPU provider has no kernel for the
  operator, its version or its types. The numbers are right, but the node's inputs are copied from
  the GPU and its outputs back, which often costs more than the rest of the model. Arithmetic on
  sizes and constants belongs on the CPU, and is not reported.
remedy: Export at the opset, or compute in the type, that the message names.
examples:
  language: onnx
  runtime: onnxruntime-web@1.31
  failing: |
    <ir_version: 9, opset_import: ["" : 20]>
    main (float[1,2,4,4] x, float[1,3,3,2] grid) => (float[1,2,3,3] y) {
      y = GridSample (x, grid)
    }
  passing: |
    <ir_version: 9, opset_import: ["" : 19]>
    main (float[1,2,4,4] x, float[1,3,3,2] grid) => (float[1,2,3,3] y) {
      y = GridSample (x, grid)
    }
messages:
  node:
    text: "{subject} falls back to the CPU in {runtime}, which has no WebGPU kernel for {op}"
    help: "{advice}{upgrade}"
  opset:
    text: "the whole model falls back to the CPU in {runtime}, which uses WebGPU from opset {limit}; it has opset {found}"
    help: export it with a newer opset_version, or raise that with onnx.version_converter

version: 1
id: unknown-operator
level: error
summary: An ONNX node names an operator that the model's opset does not have.
explanation: >
  Operators arrive in one opset and may be withdrawn in a later one, so changing a model's opset
  number does not convert it. An export that falls back on ATen, or lets unknown operators through,
  leaves PyTorch's own operators in the file, and no ONNX runtime has those.
remedy: >
  Export again at an opset that has the operator, or convert the model with onnx.version_converter.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) {
      y = Mish (x)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 18]>
    main (float[2] x) => (float[2] y) {
      y = Mish (x)
    }
messages:
  empty:
    text: >
      {subject} names no operator
    help: set its op_type
  absent:
    text: >
      {subject} names {op}, which {domain} does not have at any opset
    help: correct its op_type, or give a custom operator a domain of its own
  misspelled:
    text: >
      {subject} names {op}, which {domain} does not have
    help: write it as {expected}
  too-early:
    text: >
      {subject} needs opset {expected} for {op}, but opset {opset} is imported
    help: >
      export with opset_version={expected} or more, or convert the model with onnx.version_converter
  withdrawn:
    text: >
      {subject} names {op}, which was withdrawn in opset {expected}, and opset {opset} is
      imported
    help: export again at this opset, or convert the original with onnx.version_converter
  runtime-only:
    text: >
      {subject} names {op}, which opset {opset} of the standard does not have; ONNX Runtime has
      its own, but onnx.checker and other runtimes refuse the model
    help: keep the model as it was before ONNX Runtime optimized it, for use elsewhere
  leftover:
    text: "{subject} is PyTorch's {op}, which the exporter did not convert to ONNX"
    help: >
      export without operator_export_type, so that the exporter names what it cannot translate, and
      rewrite that or register a translation
  logged:
    text: the model has a node of the type {kind}, which opset {value} does not have
    help: export at an opset that has it, without operator_export_type, or upgrade onnx and ONNX Runtime
    signatures:
      - No Op registered for {kind} with domain_version of {value}
      - Op registered for {kind} is deprecated in domain_version of {value}
  logged-leftover:
    text: the model holds a PyTorch (ATen) operator that was never converted to ONNX
    help: export without operator_export_type, and fix the unsupported operator that the exporter then reports
    signatures:
      - ATen(-1) is not a registered function/op
      - "Fatal error: org.pytorch.aten:{_} is not a registered function/op"
      - PythonOp(-1) is not a registered function/op
      - "Fatal error: ATen is not a registered function/op"
      - No Op registered for ATen with domain_version of

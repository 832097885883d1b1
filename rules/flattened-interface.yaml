version: 1
id: flattened-interface
level: note
about: [interface]
summary: Nested inputs or outputs become a flat list in the ONNX model.
explanation: >
  An ONNX model takes and returns tensors. The dynamo exporter flattens dicts, lists, tuples and
  registered classes in a fixed order, and leaves out None and Python's own numbers and strings.
  `input_names` and `output_names` apply to the flat lists, in the order that the note gives.
  Without them, an output is named after the node that computes it.
remedy: >
  Pass one name for each tensor, in this order.
examples:
  language: sh
  failing: |
    cat > serialized_exported_program.json <<'EOF'
    {"schema_version": {"major": 8, "minor": 14}, "graph_module": {
      "graph": {"inputs": [{"as_tensor": {"name": "x"}}], "nodes": [],
        "outputs": [{"as_tensor": {"name": "x"}}],
        "tensor_values": {"x": {"dtype": 7, "sizes": [{"as_int": 4}]}}},
      "signature": {"input_specs": [{"user_input": {}}], "output_specs": [{"user_output": {}}]},
      "module_call_graph": [{"signature": {"out_spec":
        "[1, {\"type\": \"builtins.dict\", \"context\": \"[\\\"logits\\\"]\", \"children_spec\": [{}]}]"}}]}}
    EOF
    python3 -m zipfile -c model.pt2 serialized_exported_program.json
    exportlint check model.pt2
  passing: |
    exportlint check - <<'EOF'
    ExportedProgram:
        class GraphModule(torch.nn.Module):
            def forward(self, x: "f32[4]"):
                return (x,)
    EOF
messages:
  inputs:
    text: "the arguments become {count}: {names}"
    help: to rename them, pass input_names in this order
  outputs:
    text: "the result becomes {count}: {names}"
    help: to name them, pass output_names in this order

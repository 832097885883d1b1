version: 1
id: dict-construct
level: error
about: [dict]
summary: Scripted code builds a dict that the exporter cannot remove (prim::DictConstruct).
explanation: >
  ONNX cannot express `prim::DictConstruct`. The exporter removes a dict only if it has constant
  keys, is never changed, and is used for nothing but `d["key"]` and `len(d)`. Returning it keeps
  it. A plain module may return a dict, because tracing flattens it, but the same module after
  `torch.jit.script` or `torch.jit.trace(strict=False)` may not.
remedy: >
  Return a tuple and name its elements with `output_names`. Inside the model, use variables.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x):
            return {"scores": x.softmax(-1), "labels": x.argmax(-1)}

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x):
            return x.softmax(-1), x.argmax(-1)

    model = torch.jit.script(Model())
    options = {"output_names": ["scores", "labels"]}
messages:
  returned:
    text: scripted code returns a dict, which this exporter does not support
    help: return ({values}) and pass output_names=[{keys}]
  traced:
    text: a module that went through torch.jit.trace returns a dict, which cannot be exported
    help: export the original module instead, and pass output_names=[{keys}]
  kept:
    text: "{name} (keys {keys}) is {cause}, so the exporter cannot remove the dict"
    help: &variables hold the values in variables, or build the dict once and read it only with constant keys
  kept-keyless:
    text: "{name} is {cause}, so the exporter cannot remove the dict"
    help: *variables
  logged:
    text: scripted code, or a module that went through torch.jit.trace, builds a dict that the exporter cannot remove
    help: return a tuple and pass output_names; inside the model, hold the values in variables
    signatures:
      - says: Exporting the operator {_}DictConstruct{_} to ONNX opset version {_} is not supported
        facts: {op: "prim::DictConstruct"}
      - says: Exporting the operator 'aten::dict' to ONNX opset version {_} is not supported
        facts: {op: dict}
      - says: "ONNX export failed: Couldn't export operator prim::DictConstruct"
        facts: {op: "prim::DictConstruct"}
  logged-traced:
    text: torch.jit.trace does not accept a dict or a list as the model's output
    help: pass the original module to torch.onnx.export, which flattens the output, or return a tuple
    signatures:
      - Encountering a dict at the output of the tracer
phrases:
  dict-unsure-keys: built or read with keys that may not be constants
  dict-passed-on: passed on as a whole
  dict-changed: changed after it is made
  dict-variable-key: read with a key that is not a constant
  dict-used-by: used by {op}
  dict-changed-in-source: changed after it is built
  dict-run-time-key: read with a key that is computed at run time
  this-dict: this dict
  dict-read-by-method: read with {name}()

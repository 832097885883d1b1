# What to use where a release lacks a name; docs/contributing/tables.md explains the keys.
version: 1
entries:
  torch.cholesky:
    advice: call torch.linalg.cholesky
  torch.export.export_for_training:
    advice: call torch.export.export
  torch.jit.freeze:
    advice: leave it out, since the exporter folds constants itself
  torch.jit.load:
    advice: build the model from its class and state_dict, or keep it with torch.export.save and torch.export.load
  torch.jit.optimize_for_inference:
    advice: leave it out, since the exporter folds constants itself
  torch.jit.save:
    advice: save the state_dict, or the program of torch.export.export with torch.export.save
  torch.jit.script:
    substitute: torch.jit.script_if_tracing
    advice: >
      leave it out; write a branch on a tensor's values with torch.cond, or with dynamo=False put it
      in a function under torch.jit.script_if_tracing
  torch.jit.trace:
    advice: give the module itself to torch.onnx.export
  torch.jit.trace_module:
    advice: give torch.onnx.export a module whose forward calls that method
  torch.qr:
    advice: call torch.linalg.qr
  torch.symeig:
    advice: call torch.linalg.eigh, which reads the lower triangle unless it is given UPLO="U"

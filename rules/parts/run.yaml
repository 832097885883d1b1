version: 1
rules:
  unsupported-opset:
    too-old:
      text: the TorchScript exporter takes opsets from {value} on, not {opset}
      help: export with an opset_version from {value} to {limit}
    not-converted:
      level: warning
      text: the call asks for opset {opset}, but the model was saved at opset {value}
      help: >
        ask for opset_version={value} and use a runtime that has it, or pass dynamo=False, since
        that exporter writes old opsets itself
  custom-operator:
    watched:
      level: error
      text: "{op} is a custom operator, and no translation is registered for it"
      help: call torch.onnx.register_custom_op_symbolic("{op}", symbolic, {opset}) before the export
  unsupported-argument:
    watched:
      text: "the translation of {op} raises for this call: {exception}"
      help: write the step with other operators or arguments, or try another opset or a newer PyTorch
  frozen-value:
    watched-range:
      text: >
        the model keeps the sample's number of trips here, which follows from an input's values or
        from a dynamic size
      help: work on the whole tensor, or move the loop into a function under torch.jit.script
  data-dependent-code:
    further:
      text: this line needs a tensor's value, or a size that depends on one, in Python
      help: >
        select with torch.where or torch.cond; if a condition always holds, state it with
        torch._check
  unrecognized-failure:
    watched:
      text: "{exception}"
      help: >
        no rule knows this exception; see that the module runs on the sample, and try the other
        exporter or a newer PyTorch
    crashed:
      text: "the process crashed during the export: {exception}"
      help: try the other exporter or a newer PyTorch
    unfinished:
      text: this export never returned, and the command {value}
      help: if nobody stopped it, see whether the system ran out of memory
    command:
      text: the command {value}, though no export failed and no exception was left uncaught
      help: read its own output
  incomplete-analysis:
    no-export-seen:
      text: the command succeeded, but no export was seen
      help: >
        see that it calls torch.onnx.export, in a Python that reads PYTHONPATH (no -E, -I or -S, and
        no container in between)
    recorder-fault:
      level: note
      text: "part of this export could not be recorded: {exception}"
      help: use a newer exportlint; the export itself was not affected
    model-gone:
      level: note
      text: the model that was written to {name} is no longer there, so it was not checked
      help: give the file to `exportlint check`
    not-verified:
      text: "the model could not be compared with PyTorch: {exception}"
      help: remove that cause, or leave out --verify
    trial-skipped:
      level: note
      text: "the model was not compared on {inputs}, which PyTorch refuses: {exception}"
      help: compare the two on such an input of your own

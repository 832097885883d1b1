# Help that the tables add to a finding of any rule.
version: 1
phrases:
  raise-opset: export with opset_version={opset}, the lowest that works
  upgrade-pytorch: >
    upgrade to PyTorch {release}, the lowest measured release that works (with
    opset_version={opset})
  other-release: use another release of PyTorch, since this one lacks what the remedy needs
  upgrade-onnxscript: or upgrade to PyTorch {release} and onnxscript {library}, which translate it
  rewrite: write `{found}` as `{expected}`
  older-default-exporter: or pass dynamo=False, which was the default before PyTorch 2.9
  decomposed-from: look for {names} too, which can be decomposed into it
  install-package: run `pip install {name}` in that environment
  add-code: add {value} before the export
  tried: "{other} (tried: {found})"
  tried-together: "{other} (tried with the other changes in this report: {found})"
  then-gets-further: the export then gets past this
  then-exports: the export then succeeds
  then-agrees: the model then exports and agrees with PyTorch on {count}
  then-wrong: "the export then succeeds, but {inputs}, {found}"
  then-not-loaded: "the export then succeeds, but ONNX Runtime refuses the model: {exception}"
  branch-frozen: "{other}, but only if this comes out the same for every input, since tracing hard-codes it"
  override-in-library: >
    the line is in {library}, so make the change in a subclass of that module, or replace that
    function from your script before the export
  exporters-types: >
    the exporter made this node from that line; give the line's tensors one dtype that the node
    takes, and cast its result back with .to(dtype)
  exporters-node: >
    the exporter made this node from that line; compute the step with other operators, or try
    another opset_version, or the other exporter
  no-remedy: no remedy is known for this; export the submodules one by one to see which of them fails
  module-of-class: "`{name}` of class {type}"
  rewrite-from-opset: "{other}, from opset {opset}"
  # A clause of help that has these words is left out where it cannot work, so help must use them.
  mention-of-other-exporter: other exporter
  mention-of-suggested-fixes: Suggested fixes
  mention-of-run: exportlint run

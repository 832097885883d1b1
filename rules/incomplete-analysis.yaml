version: 1
id: incomplete-analysis
level: warning
summary: Part of the model could not be checked.
explanation: >
  A report with no errors says little if the input hides part of the model. `module.graph` shows
  calls of submodules and functions without their code.
remedy: >
  Save `module.inlined_graph` instead.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    graph(%self : __torch__.Net, %x : Tensor):
      %head : __torch__.Head = prim::GetAttr[name="head"](%self)
      %y : Tensor = prim::CallMethod[name="forward"](%head, %x)
      return (%y)
    EOF
  passing: |
    exportlint check - <<'EOF'
    graph(%self : __torch__.Net, %x : Tensor):
      %y : Tensor = aten::relu(%x)
      return (%y)
    EOF
messages:
  uninlined-calls:
    text: the graph calls {name} without showing the code, so that was not checked
    help: save .inlined_graph instead of .graph, and call directly what torch.jit.fork runs
  other-exporter:
    text: this is a TorchScript graph, which the dynamo exporter does not use, so it was not checked
    help: leave out --exporter to judge it for torch.onnx.export(..., dynamo=False)
  program-for-torchscript:
    text: this is a torch.export program, which the TorchScript exporter does not use, so it was not checked
    help: leave out --exporter to judge it for torch.onnx.export(..., dynamo=True)
  newer-schema:
    level: note
    text: this program's schema, {name}, is newer than exportlint knows, so it was read as far as it is understood
    help: use a newer exportlint, or `exportlint run`, which asks your own install
  passed-over:
    text: "parts of this program were not understood, so they and what only they use were not checked: {name}"
    help: check the archive that torch.export.save writes, or the whole of str(program) with no lines wrapped
  quiet-output:
    level: note
    text: this output shows no failure and no graph, so there was nothing to check
    help: &run if the export did fail, add `2>&1`; `exportlint run -- python export.py` checks the model too
  no-output:
    text: this output is empty, so nothing was checked
    help: *run

version: 1
id: incomplete-analysis
level: warning
about: [gap]
summary: Part of the model could not be checked.
explanation: >
  A report with no errors says little if part of the model was not checked. For example,
  `module.graph` shows calls of submodules without their code, and source code does not show a model
  that is loaded from a checkpoint. The finding says what was left out.
remedy: >
  Check the real export with `exportlint run -- python export.py`. For a printed graph, save
  `module.inlined_graph`.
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
    help: leave out --exporter to check it for torch.onnx.export(..., dynamo=False)
  program-for-torchscript:
    text: this is a torch.export program, which the TorchScript exporter does not use, so it was not checked
    help: leave out --exporter to check it for torch.onnx.export(..., dynamo=True)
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
  large-model:
    level: note
    text: this export was not checked to its end, since the analysis ran out of steps at {line}
    help: &watch check the real export with `exportlint run -- python SCRIPT`
  long-loop:
    level: note
    text: this export was checked only in part, since the loop at {line} has too many iterations to follow each
    help: *watch
  deep-code:
    level: note
    text: this export was checked only in part, since calls or imports are nested too deeply at {line}
    help: *watch
  open-recursion:
    level: note
    text: this export was checked only in part, since the source does not show where the recursion at {line} ends
    help: *watch
  large-value:
    level: note
    text: this export was checked only in part, since a value at {line} is too large or too deeply nested
    help: *watch
  many-choices:
    level: note
    text: this export was checked only in part, since a value at {line} may be too many different things
    help: *watch
  altered-model:
    level: note
    text: this export's model was checked as it is written, but code that the source does not show may change it
    help: *watch
  unknown-caller:
    level: note
    text: nothing in this file is seen to give this export its model, `{name}`, so only the call was checked
    help: *watch
  unread-callers:
    level: note
    text: this export was not checked as each of its callers makes it, since the analysis ran out of steps before {path}
    help: check that file by itself
  fix-needs-release:
    level: note
    text: the fix is right only in some PyTorch releases
    help: name your release, with --torch or in .exportlint.yaml, and --fix makes this change
  unseen-model:
    level: note
    text: the source does not show this export's model, `{name}`, so only the call was checked
    help: *watch
  unseen-part:
    level: note
    text: "this export's model was checked only in part, since the source does not show {names}"
    help: *watch
  unreached-export:
    level: note
    text: no path through the source was seen to reach this export, so it was not checked
    help: *watch
  unread-module:
    level: note
    text: "this export was checked only in part, since {name} was not read: {cause}"
    help: *watch
  unmatched-class:
    text: "`{name}` in exported-classes names no model of this project, so it was not checked"
    help: correct the name, as in `Net` or `models.net.Net`
  syntax-error:
    text: "this statement was not checked, since it cannot be parsed: {cause}"
    help: correct its syntax
  too-many-faults:
    text: the model has too many problems to list, so the rest of it was not checked
    help: correct these, and check it again
  too-many-calls:
    text: >
      the model's functions and subgraphs expand too far, so types and shapes were not followed
      through all of them
    help: inline the functions, with onnx.inliner.inline_local_functions
  newer-onnx:
    text: >
      the model imports opset {found} of {domain}, and the newest that exportlint knows is
      {limit}, so those operators were not checked
    help: upgrade exportlint
  no-export-seen:
    text: the command succeeded, but no export was seen
    help: >
      make sure that it calls torch.onnx.export, in a Python that reads PYTHONPATH (no -E, -I or -S,
      and no container in between)
  recorder-fault:
    level: note
    text: "part of this export could not be recorded: {exception}"
    help: use a newer exportlint; the export itself was not affected
  hook-missing:
    text: "{name} could not be watched in this PyTorch, so the export was checked in part: {cause}"
    help: use a newer exportlint; the export itself was not affected
  repeat-timed-out:
    text: the repeat of this export was stopped after {limit}, so {subject} was not checked
    help: >
      a repeat runs in a fork, where the script's threads are gone; take thread pools and locks out
      of forward, or pass --no-repeat
  repeat-skipped:
    level: note
    text: "this export could not be repeated, so {subject} was not checked: {cause}"
    help: remove that cause to have it checked
  model-replaced:
    level: note
    text: the model that was written to {name} was replaced before it could be checked
    help: give each export a file of its own
  outside-link:
    text: this link leads out of the project, so it was not checked
    help: check the file that it leads to by its own path
  model-gone:
    level: note
    text: the model that was written to {name} is no longer there, so it was not checked
    help: give the file to `exportlint check`
  not-verified:
    level: note
    text: "the model could not be compared with PyTorch: {exception}"
    help: remove that cause, or compare the two on inputs of your own
  not-verified-there:
    level: note
    text: "the model was not run in {runtime}, so only its table was consulted: {exception}"
    help: remove that cause, or compare the two on inputs of your own
  ranges-not-measured:
    text: "the model's values were not measured for --precision: {exception}"
    help: remove that cause
  ranges-cut-short:
    level: note
    text: float16 cannot hold the values at {found} places, and only the first {limit} are reported
    help: mend those and run again, or convert to bfloat16, which has the range of float32
  verify-off:
    level: note
    text: the model was not compared with PyTorch, since --no-verify was given
    help: leave that out to have it compared
  trial-skipped:
    level: note
    text: "{inputs}, the model could not be compared with PyTorch: {exception}"
    help: compare the two on such an input of your own
  axis-not-varied:
    level: note
    text: "{name} is dynamic, but was compared only at the sample's size: {cause}"
    help: compare the two at another size of your own, or leave that dimension fixed
  logged-cut-graph:
    text: this graph is truncated or damaged, so it was not checked
    help: give the whole output, with no lines wrapped or left out
  logged-abridged:
    text: from here on the log has more distinct failures, warnings or graphs than are kept; its last failure was still read
    help: split the log, and check the parts
phrases:
  hook-gone: it was renamed, moved or removed
  of-retries: the code after its first failure
  of-conversions: whether its Python values depend on the inputs
  of-verification: whether the model agrees with PyTorch
  of-assumptions: whether the model is right for every size
  of-targets: the model in the runtime that you named
  of-precision: whether its values fit float16
  of-causes: where the model goes wrong
  random-outputs: its outputs are random, or depend on earlier calls
  unstable-outputs: ties or rounding decide its outputs, so PyTorch differs as much from itself
  quantized-model: it is quantized, so its values differ by design
  no-outputs: it gives no output that is a tensor
  too-large: that needs about {bytes} of memory, and {limit} is free
  out-of-time: the trials took too long to make them all
  comparison-stopped: the comparison crashed or took too long
  file-changed: the file was changed after the export
  no-other-size: no other size was tried
  sizes-refused: PyTorch refused each other size that was tried ({exception})

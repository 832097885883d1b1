version: 1
id: unrecognized-failure
level: error
summary: An exception was raised that no other rule explains.
explanation: >
  The finding shows the root cause from under the exporter's wrapper exceptions, on the innermost
  line of your own code. An exception that was caught and logged, and did not end an export, is a
  note.
remedy: >
  Run the script under `exportlint run`, which sees the call's arguments and the captured graph.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    Traceback (most recent call last):
      File "export.py", line 4, in <module>
        weights = torch.load("best.pt")
    FileNotFoundError: [Errno 2] No such file or directory: 'best.pt'
    EOF
  passing: |
    echo '[torch.onnx] Translate the graph into ONNX... ✅' | exportlint check -
messages:
  exception:
    text: "{exception}"
    help: run the script as `exportlint run -- python export.py`, which sees the call and the graph too
  cut-off:
    text: this traceback ends before its exception
    help: give the whole output, as in `python export.py 2>&1 | exportlint check -`
  caught:
    level: note
    text: "the exporter caught this, and went on: {exception}"
    help: compare the exported model's results with PyTorch's
  empty-report:
    text: >
      torch.onnx.dynamo_export failed, and its report holds no cause; it is empty when the failure
      comes before translation, while the model is called with the inputs and captured
    help: &find-cause >
      the cause is the first exception in the output: run `python export.py 2>&1 | exportlint check
      -`, and check that the inputs are unpacked, as in dynamo_export(model, *inputs)
  only-wrapper:
    about: [hidden-cause]
    text: torch.onnx.dynamo_export failed, but this text has only the outer exception, which hides the cause
    help: *find-cause
    signatures:
      - says: Failed to export the model to ONNX. Generating SARIF report
        generic: true
  only-capture-wrapper:
    about: [hidden-cause]
    text: torch.export failed to trace the model, but this text ends before the cause
    help: give the whole output, as in `python export.py 2>&1 | exportlint check -`
    signatures:
      - says: Failed to export the model with torch.export.
        generic: true
  only-tensorrt-node:
    text: TensorRT cannot import {subject}, but this text ends before the reason
    help: give the whole output, as in `trtexec --onnx=model.onnx 2>&1 | exportlint check -`
    signatures:
      - {says: "While parsing node number ", generic: true}
  only-trtexec-verdict:
    text: trtexec failed, but this text shows no error that exportlint knows
    help: read the first line that is marked [E], or run trtexec again with --verbose
    signatures:
      - {says: FAILED TensorRT.trtexec, generic: true}
  crash:
    text: "the process crashed: {exception}"
    help: run it as `python -X faulthandler export.py` to see the line, and try a newer PyTorch
    signatures:
      - Segmentation fault
      - "Fatal Python error: "
      - Floating point exception (core dumped)
      - Illegal instruction (core dumped)
      - "(interrupted by signal {_}SIGSEGV)"
      - "(interrupted by signal {_}SIGFPE)"
      - "(interrupted by signal {_}SIGABRT)"
      - exit code -1073741819 (0xC0000005)
  killed:
    text: the process was killed, which usually means that it ran out of memory
    help: export under torch.no_grad(), with a small sample input, such as a batch of 2
    signatures:
      - {says: Killed, generic: true}
      - "(interrupted by signal {_}SIGKILL)"
  watched:
    text: "{exception}"
    help: no rule knows this exception; check that model(*inputs) runs, and try the other exporter or a newer PyTorch
  crashed:
    text: "the process crashed during the export: {exception}"
    help: try the other exporter or a newer PyTorch
  unfinished:
    text: this export never returned, and the command {value}
    help: if nobody stopped it, see whether the system ran out of memory
  command:
    text: the command {value}, though no export failed and no exception was left uncaught
    help: read its own output
phrases:
  ended-by-signal: was ended by a signal ({name})
  ended-with-status: exited with status {value}
  export-raised: the export raised an exception

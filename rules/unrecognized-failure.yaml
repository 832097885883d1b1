version: 1
id: unrecognized-failure
level: error
summary: An exception was raised that no other rule explains.
explanation: >
  The finding carries the root exception from under the exporter's wrappers, on the innermost line
  of your own code. An exception that was caught and logged, and did not end an export, is a note.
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

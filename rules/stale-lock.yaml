version: 1
id: stale-lock
level: note
summary: exportlint.lock is out of date.
explanation: >
  The lock says which code an export ran. Edited functions are still checked, along the branches
  that they took then. But the lock cannot show what a changed script or configuration now builds,
  and code that was moved to another file is checked only as far as the source leads to it.
remedy: >
  Run the export again with `exportlint run --lock`, and commit the lock.
examples:
  language: sh
  failing: |
    cat > exportlint.lock <<'EOF'
    {"exportlint_lock": 1, "exports": [{"script": "export.py", "torch": "2.9", "exporter": "dynamo",
      "model": ["net.py:forward"], "functions": {"net.py:forward": {"ran": "", "text": ""}}}]}
    EOF
    exportlint check exportlint.lock
  passing: |
    echo '{"exportlint_lock": 1, "exports": []}' > exportlint.lock
    exportlint check exportlint.lock
messages:
  edited:
    text: "exportlint.lock is out of date, since {names} changed; today's code was checked along the paths that ran then"
    help: &again bring it up to date with `exportlint run --lock -- python {path}`
  other-release:
    text: exportlint.lock is out of date, since it is for PyTorch {release}, and the project has {found}
    help: *again
  unseen-calls:
    about: [gap]
    text: "exportlint.lock is out of date, and the source does not show {names}, so that was not checked"
    help: *again
  functions-gone:
    level: warning
    about: [gap]
    text: "exportlint.lock is out of date, and cannot find {names}, so the export was checked only in part"
    help: *again
  export-gone:
    level: warning
    about: [gap]
    text: exportlint.lock is out of date, and cannot find the export call of {path}, so its model was not checked
    help: lock the script that exports now with `exportlint run --lock`, or delete the lock
phrases:
  runs-in-export: exportlint.lock shows that the export in {path} reaches this; if it no longer does, run it again with `exportlint run --lock`
  exported-before: this line exported when the lock was written, so it fails only if the edits since have changed its operands or its use
  options-changed: the export's options have changed since the lock was written, so it fails only if its opset and exporter are still the same

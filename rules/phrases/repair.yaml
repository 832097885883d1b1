# What `run --fix` and `run --diff` tell of their search.
version: 1
phrases:
  search-hint: "`exportlint run --diff` searches for a repair and prints it; `--fix` applies it"
  search-attempt: "attempt {count}: {name}"
  attempt-stopped: was stopped
  attempt-breaks: "breaks the module: {cause}"
  attempt-raises: raises {cause}
  attempt-refused: "ONNX Runtime refuses the model: {cause}"
  attempt-freezes: the model does not keep {cause}
  attempt-fails: the model fails at {cause}
  attempt-differs: the model differs from the original module at {cause}
  attempt-verifies: the model agrees with the original module
  proving: running the patched command from the start, to prove the repair
  repair-applied: "repaired {name}: {cause}"
  repair-drafted: "the patch repairs {name}: {cause}"
  repair-proven: the patched command was run from the start, and its model verifies
  repair-agrees: "it agrees with the original module at: {cause}"
  repair-alters: the repair changes the {name}, since none was found that keeps it
  repair-unpruned: the search ran out of time, so the repair may hold changes that it does not need
  repair-mechanical: the fixes of the findings
  repair-disproven: "the patched command still fails when it is run from the start: {cause}"
  repair-goes-on: "with that change, the next error is: {cause}"
  repair-by-hand: "{cause}, so nothing was changed; these lines verified, in which `model`, `args` and `kwargs` are the call's own:"
  call-not-editable: the export call is not in a statement of your files that can be edited
  search-obstacle: "no repair could be searched for: {cause}"
  search-out-of-time: the search ran out of time; --search-time gives it more
  best-attempt: "the best model ({name}) is right at: {cause}"
  no-repair: no repair verifies, so nothing was changed
  no-model-verified: it writes no model that verifies

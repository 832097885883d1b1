# What an input may leave open about a finding of any rule.
version: 1
phrases:
  unseen-code: >
    the export fails unless a module attribute or a callee, which this graph does not show, lets the
    exporter remove this code
  static-branch: the export fails unless static input shapes rule this branch out
  untaken-branch: the sample's shape skips this branch, so the export fails only if a dimension that it tests is dynamic
  traced-module: the export fails if it is given the traced module, not the original one
  original-module: >
    the export fails unless it is given the traced module, and freezing that removes this code
  symbolic-nearby: the export fails unless a symbolic function that your code registers covers it
  table-nearby: the export fails unless the custom_translation_table in your sources covers it
  unreached: the export fails if this line runs and its result is used
  may-be-part: the export fails if its model, which the source does not show, runs this line
  only-mentioned: the text only mentions this, so it matters only if it ended an export
  caught: that was caught, and the program went on
  superseded: the script caught this, and a later export of the model succeeded
  release-assumed: >
    this is an error in the newest PyTorch, which was assumed (see --torch), but perhaps not in
    {release}
  newer-onnxscript: >
    the export fails unless your onnxscript {library}, which was measured only with PyTorch
    {release}, translates it here too
  sole-call: the log names no line; this is the only such call in the script's folder
  from-log-beside: the report is empty; this comes from {name} beside it
  from-source-of-class: "{name} checked from {path}, as its archive has no code"
  only-in-code: the report's failure is another one, so this rests on its code alone
  logged-node: the {kind} node '{name}'
  logged-node-by-name: the node '{name}'
  logged-node-by-output: the {kind} node for '{name}'
  logged-node-by-kind: the {kind} operator
  suggested-check: PyTorch suggests {value}, if that always holds

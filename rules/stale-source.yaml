version: 1
id: stale-source
level: note
summary: A source file no longer matches the graph.
explanation: >
  The graph names a line that this file does not have, or that holds no code. The file has changed
  since the graph was saved, or is another file of the same name. Its lines would mislead, so
  findings from it point into the graph instead.
remedy: >
  Save the graph again, or point to the right checkout with `--path-map`.
examples:
  language: sh
  failing: |
    echo 'y = x.lgamma()' > model.py
    exportlint check - <<'EOF'
    graph(%x : Tensor):
      %y : Tensor = aten::lgamma(%x) # /ci/model.py:40:0
      return (%y)
    EOF
  passing: |
    echo 'y = x.relu()' > model.py
    exportlint check - <<'EOF'
    graph(%x : Tensor):
      %y : Tensor = aten::relu(%x) # /ci/model.py:1:0
      return (%y)
    EOF
messages:
  too-short:
    text: the graph refers to line {line} of {name}, which is past its end
    help: &again save the graph again, or point to the right sources with --path-map
  other-text:
    text: the graph refers to line {line} of {name}, which cannot be where this node came from
    help: *again

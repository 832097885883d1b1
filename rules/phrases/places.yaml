# Remarks on the place of a finding of any rule.
version: 1
phrases:
  recorded-in-changed-file: recorded at {line}, which no longer fits
  recorded-elsewhere: recorded at {line}, which is not in this project (see --path-map)
  line-was: "{other}; the line was `{value}`"
  reached-through: reached through {line}
  nearest-line: the graph has no line of yours for this node, so the nearest is shown
  called-from-here: called from here
  runs-here: runs here
  ignores-no-rule: the comment ignores '{name}', which is no rule{other}

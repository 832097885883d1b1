# What the messages about a runtime's limits share. docs/contributing/targets.md lists the traits.
version: 1
phrases:
  runtime-sorts: the runtimes that you named sort the nodes themselves, but onnx.checker refuses it
  runtime-is-older: the release that you named is older, and was not measured
  read-from-source: this is read from its parser's source (onnx/onnx-tensorrt, {name}), and was not run
  only-a-neighbour: that release was not measured, and of its two neighbours only {release} does this
  depends-on-sizes: whether it does depends on the sizes
  few-probes: few of the measured nodes were like this one
  may-be-folded: its inputs are constants, so it may be computed before that matters
  works-with: "{op} works there with {arguments}"
  other-opset: export with opset_version={opset}
  other-operators: write the step without {op}
  rewrite-with-constant: write `{found}` as `{expected}`, with `{value}` made once in __init__
  trait-value: "`{name}` = {value}"
  trait-absent: no `{name}`
  trait-quality: "{value} `{name}`"
  trait-type: "`{name}` of type {value}"
  trait-rank: "`{name}` of rank {value}"
  trait-shape: "`{name}` of {value} shape"
  trait-count: "{value} inputs"
  trait-place: "`{name}` naming {value} axes"
  trait-size: "`{name}` naming a {value} dimension"
  trait-division: "{value} parts"
  trait-scope: a `{name}` that reads {value} values
  trait-typing: a `{name}` with {value} inputs
  trait-halves: "`{name}` that are {value} on the two sides"
  trait-form: an `{name}` of the {value} kind
  trait-maker: "`{name}` from {value}"
  trait-use: its sequence as an {value} value
  trait-growth: a {value} result
  trait-changes: "{value} axes resized"
  trait-branches: branches of {value}

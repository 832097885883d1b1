no-opset:
  model: |
    <ir_version: 8>
    g (float[2] x) => (float[2] y) { y = Relu (x) }
  finds: ["error[malformed-model] the model imports no opset"]
output-without-a-shape:
  model: g (float[2] x) => (float[] y) { y = Relu (x) }
  finds: ["error[malformed-model] output 'y' declares no shape"]
old-ir-with-a-free-initializer:
  model: |
    <ir_version: 3, opset_import: ["" : 8]>
    g (float[2] x) => (float[2] y) <float[2] w = {1.0, 2.0}> { y = Add (x, w) }
  finds: ["error[malformed-model] initializer 'w' is not a graph input"]
old-ir-with-a-listed-initializer:
  model: |
    <ir_version: 3, opset_import: ["" : 8]>
    g (float[2] x, float[2] w = {1.0, 2.0}) => (float[2] y) { y = Add (x, w) }
input-returned-as-it-is:
  model: g (float[2] x) => (float[2] x) { }
reversed-nodes-are-one-fault:
  model: g (float[2] x) => (float[2] y) { y = Abs (c) c = Neg (b) b = Abs (a) a = Neg (x) }
  finds: ["warning[undefined-value] reads 'c' before the Neg node for 'c' makes it"]
cycle:
  model: g (float[2] x) => (float[2] y) { [sum] a = Add (x, y) b = Neg (a) [act] y = Relu (b) }
  finds: ["error[undefined-value] Add node 'sum' reads 'y', which Relu node 'act' computes"]
cycle-through-a-branch:
  model: |
    g (bool c, float[2] x) => (float[2] y) {
      y = If (c) <then_branch = t () => (a) { a = Neg (y) }, else_branch = e () => (b) { b = Neg (x) }>
    }
  finds: ["error[undefined-value] the graph has a cycle"]
one-missing-value-with-three-readers:
  model: g (float[2] x) => (float[2] y) { [p] a = Add (x, w) [q] b = Mul (a, w) [r] y = Sub (b, w) }
  finds: ["error[undefined-value] Add node 'p' (like 'q', 'r') reads 'w', which nothing defines"]
output-that-nothing-makes:
  model: g (float[2] x) => (float[2] y, float[2] z) { y = Relu (x) }
  finds: ["error[undefined-value] the graph returns 'z'"]
branch-value-read-outside:
  model: |
    g (bool c, float[2] x) => (float[2] y) {
      [pick] r = If (c) <then_branch = t () => (a) { a = Neg (x) }, else_branch = e () => (b) { b = Abs (x) }>
      y = Add (r, a)
    }
  finds: ["error[undefined-value] only inside the then_branch of If node 'pick'"]
branch-reuses-an-outer-name:
  model: |
    g (bool c, float[2] x) => (float[2] y) {
      a = Abs (x)
      y = If (c) <then_branch = t () => (a) { a = Neg (x) }, else_branch = e () => (b) { b = Abs (a) }>
    }
  finds: ["error[duplicate-name] writes 'a'"]
branches-share-a-name:
  model: |
    g (bool c, float[2] x) => (float[2] y) {
      y = If (c) <then_branch = t () => (a) { a = Neg (x) }, else_branch = e () => (a) { a = Abs (x) }>
    }
loop-input-hides-an-outer-value:
  model: |
    g (int64 n, float[2] x) => (float[2] y) {
      y = Loop (n, "", x) <body = b (int64 i, bool c, float[2] x) => (bool d, float[2] z) {
        d = Identity (c)
        z = Neg (x)
      }>
    }
nodes-share-a-name:
  model: g (float[2] x) => (float[2] y) { [n] a = Neg (x) [n] y = Abs (a) }
  finds: ["error[duplicate-name] Abs node 'n' has the name of an earlier node"]
constants-share-a-name:
  model: |
    g (float[2] x) => (float[2] y) {
      [n] a = Constant <value_float = 1.0> ()
      [n] y = Add (x, a)
    }
surplus-data:
  model: g (int64[2] x) => (int64[2] y) <int64[2] w = {1, -2, 300}> { y = Add (x, w) }
  finds: ["error[malformed-tensor] takes 2 values, but its int64_data holds 3 values"]
surplus-data-that-nothing-reads:
  model: g (float[2] x) => (float[2] y) <float[1] w = {1.0, 2.0}> { y = Neg (x) }
  finds: ["warning[malformed-tensor] as soon as a node reads it"]
function-with-a-default-attribute:
  model: |
    g (float[2,3] x) => (float[2,3] y, float[2,3] z) { y = local.F (x) z = local.F <along = 0> (x) }
    <domain: "local", opset_import: ["" : 17]>
    F <along: int = 1> (a) => (b) { b = Softmax <axis: int = @along> (a) }
function-given-a-bad-axis:
  model: |
    g (float[2,3] x) => (float[2,3] y) { [call] y = local.F <along = 4> (x) }
    <domain: "local", opset_import: ["" : 17]>
    F <along> (a) => (b) { b = Softmax <axis: int = @along> (a) }
  finds: ["error[shape-mismatch] in function 'F', called by the node 'call', names axis 4"]
function-with-an-omitted-input:
  model: |
    g (float[2] x) => (float[2] y) { y = local.F (x) }
    <domain: "local", opset_import: ["" : 17]>
    F (a, low) => (b) { b = Clip (a, low) }
function-result-has-its-shape:
  model: |
    g (float[2,3] x) => (float[2,3] y) { t = local.F (x) y = Add (x, t) }
    <domain: "local", opset_import: ["" : 17]>
    F (a) => (b) { b = Transpose (a) }
  finds: ["error[shape-mismatch] cannot broadcast 'x' (float[2,3]) with 't' (float[3,2])"]
functions-call-each-other:
  model: |
    g (float[2] x) => (float[2] y) { y = local.F (x) }
    <domain: "local", opset_import: ["local" : 1]>
    F (a) => (b) { b = local.G (a) }
    <domain: "local", opset_import: ["local" : 1]>
    G (a) => (b) { b = local.F (a) }
  finds: ["error[malformed-model] calls itself ('F' -> 'G' -> 'F')"]
function-call-with-an-extra-input:
  model: |
    g (float[2] x) => (float[2] y) { y = local.F (x, x) }
    <domain: "local", opset_import: ["" : 17]>
    F (a) => (b) { b = Neg (a) }
  finds: ["error[invalid-node] has 2 inputs, but the function that it calls has 1"]
function-with-a-compatible-opset:
  model: |
    g (float[2] x) => (float[2] y) { y = local.F (x) }
    <domain: "local", opset_import: ["" : 15]>
    F (a) => (b) { b = Relu (a) }
uncalled-function-needs-no-kernel:
  model: |
    g (float[2] x) => (float[2] y) { y = Neg (x) }
    <domain: "local", opset_import: ["" : 17, "other" : 1]>
    F (a) => (b) { b = other.Anything (a) }
call-omits-a-required-input:
  model: |
    g (float[2] x) => (float[2] y) { [call] y = local.F (x) }
    <domain: "local", opset_import: ["" : 17]>
    F (a, c) => (b) { b = Add (a, c) }
  finds: ["error[invalid-node] called by the node 'call', leaves out its input B"]
call-omits-a-required-attribute:
  model: |
    g (float[2] x) => (float[2] y) { y = local.F (x) }
    <domain: "local", opset_import: ["" : 17]>
    F <target> (a) => (b) { b = Cast <to: int = @target> (a) }
  finds: ["error[invalid-node] lacks the attribute 'to'"]
call-gives-an-attribute-of-another-type:
  model: |
    g (float[2] x) => (float[2] y) { y = local.F <along = 0.0> (x) }
    <domain: "local", opset_import: ["" : 17]>
    F <along> (a) => (b) { b = Softmax <axis: int = @along> (a) }
  finds: ["error[invalid-node] gives 'axis' as a float"]
function-returns-its-input:
  model: |
    g (float[2] x) => (float[2] y) { y = local.F (x) }
    <domain: "local", opset_import: ["" : 17]>
    F (a) => (a) { }
  finds: ["error[undefined-value] function 'F' returns its input 'a'"]

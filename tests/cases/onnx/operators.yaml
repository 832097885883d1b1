misspelled:
  model: g (float[2] x) => (float[2] y) { y = relu (x) }
  finds: ["error[unknown-operator] Write it as Relu"]
too-early:
  opset: 13
  model: g (float[2,2] x) => (float[2,2] y) { y = Trilu (x) }
  finds: ["error[unknown-operator] needs opset 14"]
just-in-time:
  opset: 14
  model: g (float[2,2] x) => (float[2,2] y) { y = Trilu (x) }
only-the-runtime-has-it-this-early:
  opset: 14
  model: g (float[2,2] x, float[2] s) => (float[2,2] y) { y = LayerNormalization (x, s) }
  finds: ["error[unknown-operator] ONNX Runtime has its own"]
leftover:
  model: g (float[2] x) => (float[2] y) { y = aten.digamma (x) }
  finds: ["error[unknown-operator] is PyTorch's 'aten::digamma'"]
custom:
  model: g (float[2] x) => (float[2] y) { y = local.Mine (x) }
  finds: ["error[runtime-unsupported] names 'Mine' of local"]
axes-as-an-attribute-is-one-fault:
  model: g (float[2] x) => (float[1,2] y) { y = Unsqueeze <axes = [0]> (x) }
  finds: ["error[invalid-node] which Unsqueeze-13 takes as an input"]
axes-as-an-attribute-in-its-day:
  opset: 11
  model: g (float[2] x) => (float[1,2] y) { y = Unsqueeze <axes = [0]> (x) }
internal-attribute:
  model: g (float[2] x) => (float[2] y) { y = Relu <__note = 1> (x) }
batch-normalization-with-two-outputs:
  model: g (float[1,2] x, float[2] p) => (float[1,2] y) { y, m = BatchNormalization (x, p, p, p, p) }
  finds: ["error[invalid-node] has 2 outputs, but BatchNormalization-15 takes 1 or 3"]
gap-in-a-list-of-inputs:
  model: g (float[2] x) => (float[2] y) { y = Max (x, "", x) }
  finds: ["error[invalid-node] leaves out its input data_0"]
omitted-optional-input:
  model: g (float[2] x) => (float[2] y) <float high = {1.0}> { y = Clip (x, "", high) }
zero-stride:
  model: g (float[1,1,4] x) => (float[1,1,?] y) { y = MaxPool <kernel_shape = [2], strides = [0]> (x) }
  finds: ["error[invalid-node] has strides = [0], but it must be 1 or more"]
cast-to-no-type:
  model: g (float[2] x) => (float[2] y) { y = Cast <to = 77> (x) }
  finds: ["error[invalid-node] has to = 77"]
constant-with-two-values:
  model: g () => (float y) { y = Constant <value_float = 1.0, value_int = 1> () }
  finds: ["error[invalid-node] must have exactly one of"]
types-follow-a-cast:
  model: g (float[2] x) => (float[2] y) { h = Cast <to = 10> (x) y = Mul (x, h) }
  finds: ["error[type-mismatch] 'x' (float[2]) and 'h' (float16[2])"]
types-follow-a-sequence:
  model: |
    g (int64[2] x) => (int64[2] y) <int64 i = {0}> {
      s = SequenceConstruct (x) e = SequenceAt (s, i) y = Sqrt (e)
    }
  finds: ["error[type-mismatch] is given 'e' (int64[2]), but Sqrt-13 takes only"]
sequence-of-mixed-types:
  model: g (int64[2] x) => (seq(float[2]) y) { s = SequenceEmpty () y = SequenceInsert (s, x) }
  finds: ["error[type-mismatch] must have the same type"]
classifier-output:
  model: |
    g (float[1,2] x) => (seq(map(string, float)) y) {
      y = ai.onnx.ml.ZipMap <classlabels_strings = ["a", "b"]> (x)
    }
branches-of-two-types:
  model: |
    g (bool c, float[2] x) => (float[2] y) {
      y = If (c) <then_branch = t () => (a) { a = Neg (x) }, else_branch = e () => (b) { b = IsNaN (x) }>
    }
  finds: ["error[type-mismatch] has 'a' (float) and 'b' (bool) for the same value"]
branches-of-two-shapes:
  model: |
    g (bool c, float[2] x) => (float[?] y) {
      y = If (c) <then_branch = t () => (a) { a = Neg (x) },
                  else_branch = e () => (b) { b = Concat <axis = 0> (x, x) }>
    }
loop-changes-a-type:
  model: |
    g (int64 n, float[2] x) => (float[2] y) {
      y = Loop (n, "", x) <body = b (i, c, v) => (d, w) { d = Identity (c) w = Cast <to = 7> (v) }>
    }
  finds: ["error[type-mismatch] for the same value"]
loop-grows-a-tensor:
  model: |
    g (int64 n, float[2] x) => (float[?] y) {
      y = Loop (n, "", x) <body = b (int64 i, bool c, float[?] v) => (bool d, float[?] w) {
        d = Identity (c)
        w = Concat <axis = 0> (v, x)
      }>
    }
independent-faults-along-one-chain:
  model: |
    g (float[2,3] x, int64[2,3] n, float[4,5] w) => (float[2,5] y) {
      [first] a = Add (x, n)
      [second] b = MatMul (a, w)
      [third] c = Mish (b)
      d = Cast <to = 1> (c)
      [fourth] y = Not (d)
    }
  finds:
    - "error[type-mismatch] Add node 'first'"
    - "error[shape-mismatch] MatMul node 'second'"
    - "error[unknown-operator] Mish node 'third'"
    - "error[type-mismatch] Not node 'fourth'"
float16-runs-through-casts:
  model: g (float16[2] x) => (float16[2] y) { y = Sin (x) }
function-body-stands-in-for-a-kernel:
  opset: 18
  model: g (float[2] x) => (float[2] y) { y = Mish (x) }
one-missing-kernel-on-three-nodes:
  model: g (int16[2] x) => (int16[2] y) { [p] a = Relu (x) [q] b = Relu (a) [r] y = Relu (b) }
  finds: ["error[runtime-unsupported] Relu node 'p' (like 'q', 'r') works on int16"]
contributed-operator:
  model: g (float[2] x, float[2] b) => (float[2] y) { y = com.microsoft.BiasGelu (x, b) }
contributed-operator-lacks-an-input:
  model: g (float[2] x) => (float[2] y) { y = com.microsoft.BiasGelu (x) }
  finds: ["error[invalid-node] has 1 input, but com.microsoft::BiasGelu-1 takes 2"]
axes-as-an-input-too-early-is-one-fault:
  opset: 11
  model: g (float[2] x) => (float[1,2] y) <int64[1] a = {0}> { y = Unsqueeze (x, a) }
  finds: ["error[invalid-node] which Unsqueeze-11 takes as an attribute"]
branch-that-cannot-run-needs-no-kernel:
  model: |
    g (int16[2] x) => (int16[2] y) <bool c = {1}> {
      y = If (c) <then_branch = t () => (a) { a = Neg (x) }, else_branch = e () => (b) { b = Relu (x) }>
    }
dropout-is-removed-before-it-needs-a-kernel:
  model: g (bfloat16[2] x) => (bfloat16[2] y) { a = Dropout (x) y = Transpose (a) }
float16-from-no-float16-input:
  model: g () => (float16[2] y) { y = RandomNormal <dtype = 10, shape = [2]> () }
  finds: ["error[runtime-unsupported] works on float16"]
mode-of-an-earlier-version:
  opset: 20
  model: |
    g (float[1,1,4,4] x, float[1,2,2,2] at) => (float[1,1,2,2] y) { y = GridSample <mode = "bilinear"> (x, at) }
  finds: ["error[invalid-node] must be linear, nearest or cubic"]
value-that-the-runtime-does-not-test:
  opset: 20
  model: g (float[2] x) => (float[2] y) { y = Gelu <approximate = "fast"> (x) }
  finds: ["warning[invalid-node] ONNX Runtime may not notice"]
integer-remainder-of-floats:
  model: g (float[2] x) => (float[2] y) { y = Mod (x, x) }
  finds: ["error[invalid-node] 1 for floating-point inputs"]
loop-drops-a-carried-value:
  model: |
    g (int64 n, float[2] x) => (float[2] y) {
      y = Loop (n, "", x, x) <body = b (i, c, u, v) => (d, w) { d = Identity (c) w = Neg (v) }>
    }
  finds: ["error[invalid-node] has 1 output, but carries 2 values"]
batch-first-layout:
  model: |
    g (float[1,5,3] x, float[1,8,3] w, float[1,8,2] r) => (float[1,5,1,2] y) {
      y = LSTM <hidden_size = 2, layout = 1> (x, w, r)
    }
  finds: ["error[runtime-unsupported] LSTM with `layout` = 1"]

symbols-never-conflict:
  model: g (float[A,3] x, float[B,3] w) => (float[C,3] y) { y = Add (x, w) }
fault-after-an-unknown-size:
  model: g (float[N,3] x, float[2,4] w) => (float[N,4] y) { a = Relu (x) y = MatMul (a, w) }
  finds: ["error[shape-mismatch] 'a' (float[N,3]) and 'w' (float[2,4]), whose sizes 3 and 2"]
stale-declarations-are-one-fault:
  model: |
    g (float[4] x) => (float[2] y) <float[2] a, float[2] b> { a = Neg (x) b = Abs (a) y = Neg (b) }
  finds: ["error[shape-mismatch] 'a' is declared float[2], but the Neg node for 'a' makes it float[4]"]
declaration-that-only-a-run-belies:
  model: |
    g (float[2,3] x) => (float[1,3] y) { s = Shape (x) y = ConstantOfShape (s) }
  finds: ["warning[shape-mismatch] makes it float[2,3] when the model runs"]
channels-last:
  model: g (float[N,8,8,3] x, float[4,3,3,3] w) => (float[N,4,?,?] y) { y = Conv (x, w) }
  finds: ["error[shape-mismatch] with 8 channels, but its weights 'w' (float[4,3,3,3]) are for 3"]
grouped-channels:
  model: g (float[N,6,8,8] x, float[4,3,3,3] w) => (float[N,4,6,6] y) { y = Conv <group = 2> (x, w) }
kernel-larger-than-the-image:
  model: g (float[1,1,2,2] x, float[1,1,5,5] w) => (float[?,?,?,?] y) { y = Conv (x, w) }
  finds: ["error[shape-mismatch] padded size 2 is less than its window of 5"]
classifier-for-another-image-size:
  model: |
    g (float[N,1,12,12] x, float[2,1,3,3] w, float[10,18] fc) => (float[N,10] y) {
      a = Conv (x, w)
      b = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (a)
      c = Flatten (b)
      [head] y = Gemm <transB = 1> (c, fc)
    }
  finds: ["error[shape-mismatch] Gemm node 'head' is given 'c' (float[N,50])"]
heads-that-do-not-divide:
  model: |
    g (float[B,S,16] x) => (float[?,?,?,?] y) <int64[2] heads = {3, 5}> {
      front = Shape <end = 2> (x)
      target = Concat <axis = 0> (front, heads)
      y = Reshape (x, target)
    }
  finds: ["error[shape-mismatch] cannot reshape 'x' (float[B,S,16]) to [B,S,3,5]"]
wildcard-beside-symbols:
  model: |
    g (float[B,S,16] x, float[5,2] w) => (float[?,?,?,?] y) <int64[2] heads = {4, -1}> {
      front = Shape <end = 2> (x)
      target = Concat <axis = 0> (front, heads)
      split = Reshape (x, target)
      y = MatMul (split, w)
    }
  finds: ["error[shape-mismatch] 'split' (float[B,S,4,4])"]
one-name-for-two-sizes:
  model: |
    g (float[N,4] x, float[N,2] like) => (float[?,?] y) {
      target = Shape (like)
      y = Reshape (x, target)
    }
no-batch-fits-this-reshape:
  model: g (float[N,6] x) => (float[4,2] y) <int64[2] s = {4, 2}> { y = Reshape (x, s) }
  finds: ["error[shape-mismatch] cannot reshape 'x' (float[N,6]) to [4,2]"]
shape-arithmetic:
  model: |
    g (float[2,3,4] x) => (float[?,?] y) <int64 last = {-1}, int64 two = {2}, int64[1] zero = {0}> {
      s = Shape (x)
      width = Gather (s, last)
      twice = Mul (width, two)
      item = Unsqueeze (twice, zero)
      target = Concat <axis = 0> (item, item)
      y = Reshape (x, target)
    }
  finds: ["error[shape-mismatch] to [8,8]"]
squeeze-in-a-branch-that-is-not-taken:
  model: |
    g (float[2,3] x) => (float[?,?] y) <int64[1] one = {1}> {
      s = Shape (x)
      size = Gather (s, one)
      is_one = Equal (size, one)
      y = If (is_one) <then_branch = t () => (a) { six = Add (one, one) a = Reshape (x, six) },
                       else_branch = e () => (b) { b = Identity (x) }>
    }
fault-in-a-branch-that-may-run:
  model: |
    g (bool c, float[2,3] x) => (float[?] y) <int64[1] five = {5}, int64[1] six = {6}> {
      y = If (c) <then_branch = t () => (a) { a = Reshape (x, five) },
                  else_branch = e () => (b) { b = Reshape (x, six) }>
    }
  finds: ["warning[shape-mismatch] the model fails if this subgraph runs"]
index-past-the-end:
  model: g (float[N,3] x) => (float[N] y) <int64 i = {3}> { y = Gather <axis = 1> (x, i) }
  finds: ["error[shape-mismatch] takes index 3 from an axis of size 3"]
index-from-the-end:
  model: g (float[N,3] x) => (float[N] y) <int64 i = {-3}> { y = Gather <axis = 1> (x, i) }
backward-slice:
  model: |
    g (float[7] x) => (float[3] y) <int64[1] a = {-2}, int64[1] b = {-99}, int64[1] c = {-2}> {
      y = Slice (x, a, b, "", c)
    }
parts-that-do-not-add-up:
  model: g (float[6] x) => (float[?] y, float[?] z) <int64[2] s = {2, 3}> { y, z = Split (x, s) }
  finds: ["error[shape-mismatch] split = [2,3], but it must be a list that adds up to 6"]
uneven-split:
  opset: 18
  model: g (float[5] x) => (float[3] y, float[2] z) { y, z = Split <num_outputs = 2> (x) }
repeated-axis:
  model: g (float[2,3] x) => (float[?,?] y) { y = Transpose <perm = [1, 1]> (x) }
  finds: ["error[shape-mismatch] perm = [1,1], but it must be free of repeats"]
skip-connection-after-an-odd-size:
  model: |
    g (float[1,1,7,7] x) => (float[?,?,?,?] y) <float[4] twice = {1.0, 1.0, 2.0, 2.0}> {
      down = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (x)
      up = Resize (down, "", twice)
      y = Concat <axis = 1> (up, x)
    }
  finds: ["error[shape-mismatch] whose sizes 6 and 7 must be equal"]
einsum-labels-disagree:
  model: g (float[2,3] a, float[4,5] b) => (float[?,?] y) { y = Einsum <equation = "ij,jk->ik"> (a, b) }
  finds: ["error[shape-mismatch] whose sizes 3 and 4 must be equal"]
einsum-with-an-ellipsis:
  model: g (float[7,2,3] a, float[3] b) => (float[7,2] y) { y = Einsum <equation = "...j, j"> (a, b) }
gru-for-other-features:
  model: |
    g (float[T,1,5] x, float[1,6,3] w, float[1,6,2] r) => (float[T,1,1,2] y) {
      y = GRU <hidden_size = 2> (x, w, r)
    }
  finds: ["error[shape-mismatch] whose sizes 5 and 3 must be equal"]
top-k-of-too-few:
  model: g (float[3] x) => (float[?] y, int64[?] i) <int64[1] k = {5}> { y, i = TopK (x, k) }
  finds: ["error[shape-mismatch] has k = 5"]
scan:
  model: |
    g (float[2] s, float[5,2] x) => (float[2] y, float[5,2] all) {
      y, all = Scan <num_scan_inputs = 1, body = b (float[2] t, float[2] row) => (float[2] u, float[2] v) {
        u = Add (t, row)
        v = Identity (u)
      }> (s, x)
    }
transposed-product:
  model: g (float[3,2] a, float[4,3] b) => (float[2,4] y) { y = Gemm <transA = 1, transB = 1> (a, b) }
scalar-for-a-shape-of-one-axis:
  model: g (float[1] x) => (float[3] y) <int64 s = {3}> { y = Expand (x, s) }

rank-that-old-reshape-leaves-open:
  opset: 12
  model: |
    g (float[2,3,4] x, int64[3] s) => (float[1,n] y) {
      y = Reshape (x, s)
    }
  finds: ["warning[shape-mismatch] when the model runs"]

signal-of-rank-two:
  model: |
    g (float[1,32] x) => (float[1,7,5,2] y) <int64 step = {4}, int64 length = {8}> {
      y = STFT <onesided = 1> (x, step, , length)
    }
  finds: ["warning[shape-mismatch] should have rank 3"]

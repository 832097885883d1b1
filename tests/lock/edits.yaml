# Edits of project/ after it was locked. Each changes `old` to `new` in the one file that has it.
#   fails    whether the real export then fails, which the live tests measure
#   finding  what `check` gives on the line marked "# here": "LEVEL RULE". Nothing else is reported.
#   stale    false if the lock is not even out of date

# In code that ran
wrapped-call:
  edits: [["self.act(self.conv(x))", "self.act(torch.digamma(self.conv(x)))  # here"]]
  fails: true
  finding: &blocker error unsupported-operator
new-statement:
  edits: [["            x = x + 1\n", "            x = x + 1\n            x = x.digamma()  # here\n"]]
  fails: true
  finding: *blocker
arm-taken-once:
  edits: [["x = blocks.rescale(x)", "x = blocks.rescale(x).digamma()  # here"]]
  fails: true
  finding: *blocker
conditional-expression:
  edits: [["x + y if self.skips else y.neg()", "x + y.digamma() if self.skips else y.neg()  # here"]]
  fails: true
  finding: *blocker
replaced-forward:
  edits: [["x * self.gate(x)", "x * self.gate(x).digamma()  # here"]]
  fails: true
  finding: *blocker
behind-sequential-decorator-flag-and-try:
  edits: [["x.sigmoid()", "x.digamma()  # here"]]
  fails: true
  finding: *blocker
comprehension:
  edits: [["head(pooled[0]) for head in self.heads], 1)", "head(pooled[0]).digamma() for head in self.heads], 1)  # here"]]
  fails: true
  finding: *blocker
entry-that-is-picked:
  edits: [["x.relu()", "x.digamma()  # here"]]
  fails: true
  finding: *blocker
in-place:
  edits: [["    return x / 2", "    x.digamma_()  # here\n    return x / 2"]]
  fails: true
  finding: *blocker
new-helper:
  edits:
    - ["return x / 2\n", "return soften(x) / 2\n\n\ndef soften(x):\n    return torch.digamma(x)  # here\n"]
  fails: true
  finding: *blocker
new-layer:
  edits:
    - ["        self.skips = skips", "        self.skips = skips\n        self.spare = Spare()"]
    - ["self.act(self.conv(x))", "self.spare(self.act(self.conv(x)))"]
    - ["x.cos()", "x.digamma()  # here"]
  fails: true
  finding: *blocker
replaced-layer:
  edits: [["self.act = nn.ReLU()", "self.act = Spare()"], ["x.cos()", "x.digamma()  # here"]]
  fails: true
  finding: *blocker
layer-added-to-sequential:
  edits: [["Squash())", "Squash(), Spare())"], ["x.cos()", "x.digamma()  # here"]]
  fails: true
  finding: *blocker
flag-turned-on-by-caller:
  edits:
    - ["blocks.rescale(x)", "blocks.rescale(x, exact=True)"]
    - ["x = torch.digamma(x)", "x = torch.digamma(x)  # here"]
  fails: true
  finding: *blocker
flag-turned-off-in-constructor:
  edits: [["self.skips = skips", "self.skips = False"], ["y.neg()", "y.digamma()  # here"]]
  fails: true
  finding: *blocker
new-branch-on-a-locked-flag:
  edits: [["        return x + y if", "        if self.skips:\n            y = y.digamma()  # here\n        return x + y if"]]
  fails: true
  finding: *blocker
new-branch-on-the-rank:
  edits: [["    return x / 2", "    if x.dim() == 4:\n        x = x.digamma()  # here\n    return x / 2"]]
  fails: true
  finding: *blocker
renamed-variable:
  edits: [["y = self.act(self.conv(x))\n        return x + y if self.skips else y.neg()", "out = self.act(self.conv(x))\n        return x + out.digamma() if self.skips else out.neg()  # here"]]
  fails: true
  finding: *blocker
renamed-attribute:
  edits:
    - ["self.gate = ", "self.door = "]
    - ["x * self.gate(x)", "x * self.door(x)"]
    - ["x.sigmoid()", "x.digamma()  # here"]
  fails: true
  finding: *blocker
value-that-is-now-returned:
  edits: [["scores.std()", "scores.digamma()  # here"], ["        return scores\n", "        return scores, spread\n"]]
  fails: true
  finding: *blocker
dynamic-axis:
  edits: [["    return x / 2", "    x = nn.functional.adaptive_avg_pool2d(x, (4, 4))  # here\n    return x / 2"]]
  fails: true
  finding: error needs-static-size
frozen-dynamic-axis:
  edits: [["    return x / 2", "    return x / int(x.shape[2])  # here"]]
  fails: false
  finding: warning frozen-value
opset-too-low:
  edits: [["    return x / 2", "    return x.triu() / 2  # here"]]
  fails: true
  finding: error opset-too-low

# In code that ran, and harmless
harmless-edit:
  edits: [["x = x + 1", "x = x.tanh() + 2"]]
  fails: false
static-axis:
  edits: [["    return x / 2", "    return x / int(x.shape[3])"]]
  fails: false
opset-raised-in-the-call:
  edits:
    - ["    return x / 2", "    return x.triu() / 2"]
    - ["opset_version=13", "opset_version=14"]
  fails: false
unused-value:
  edits: [["scores.std()", "scores.digamma()"]]
  fails: false
entry-that-is-not-picked:
  edits: [["x.abs()", "x.digamma()"]]
  fails: false
constant:
  edits: [["    return x / 2", "    return x / torch.digamma(torch.tensor(3.0))"]]
  fails: false
guarded-by-the-mode:
  edits: [["    return x / 2", "    if not torch.onnx.is_in_onnx_export():\n        x = x.digamma()\n    return x / 2"]]
  fails: false
new-branch-on-another-rank:
  edits: [["    return x / 2", "    if x.dim() == 3:\n        x = x.digamma()\n    return x / 2"]]
  fails: false
call-that-is-now-for-training:
  edits:
    - ["x = blocks.rescale(x)", "x = blocks.rescale(x) if self.training else x"]
    - ["return x / 2", "return x.digamma()"]
  fails: false
call-that-is-removed:
  edits: [["x * self.gate(x)", "x * 2"], ["x.sigmoid()", "x.digamma()"]]
  fails: false
layer-that-is-replaced:
  edits: [[", Squash())", ", nn.Sigmoid())"], ["x.sigmoid()", "x.digamma()"]]
  fails: false
registered-since:
  edits:
    - ["x = x + 1", "x = x.digamma()"]
    - ["torch.onnx.export(", "torch.onnx.register_custom_op_symbolic(\"aten::digamma\", lambda g, x: x, 13)\ntorch.onnx.export("]
  fails: false

# Behind what neither the source nor the lock shows
new-branch-on-a-setting:
  edits:
    - ["import torch\nfrom torch import nn\n\nfrom .registry", "import os\n\nimport torch\nfrom torch import nn\n\nfrom .registry"]
    - ["    return x / 2", "    if os.environ.get(\"EXACT\"):\n        x = x.digamma()  # here\n    return x / 2"]
  fails: false
  finding: warning unsupported-operator
list-filled-behind-a-setting:
  edits:
    - ["import torch\nfrom torch import nn\n\nfrom .registry", "import os\n\nimport torch\nfrom torch import nn\n\nfrom .registry"]
    - ["    return x / 2", "    parts, extra = [x], x.digamma()  # here\n    if os.environ.get(\"EXACT\"):\n        parts.append(extra)\n    return torch.stack(parts).sum(0)"]
  fails: false
  finding: warning unsupported-operator

# In code that did not run
training-branch:
  edits: [["self.loss(scores, targets) + spread", "self.loss(scores.digamma(), targets)"]]
  fails: false
  stale: false
arm-not-taken:
  edits: [["x = x * mask", "x = x * mask.digamma()"]]
  fails: false
  stale: false
arm-of-expression-not-taken:
  edits: [["y.neg()", "y.digamma()"]]
  fails: false
handler:
  edits: [["x.tanh()", "x.digamma()"]]
  fails: false
  stale: false
forward-that-was-replaced:
  edits: [["self.gate(x).exp()", "self.gate(x).digamma()"]]
  fails: false
  stale: false
unused-class:
  edits: [["x.cos()", "x.digamma()"]]
  fails: false
  stale: false
comments-and-layout:
  edits:
    - ["def rescale(x, mask=None, exact=False):\n", "# Moved down.\n\n\ndef rescale(\n    x,\n    mask=None,\n    exact=False,\n):\n    'Halves it.'\n"]
    - ["found[\"late\"] = x.relu()", "found['late'] = (x\n            .relu())  # why not"]
  fails: false
  stale: false

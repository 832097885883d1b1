# Snippets (see tests/cases/README.md) whose export raises, mostly before there is a graph. Each is
# named after the rule that must explain its output; "# here" marks the line, where the log has it.
torchscript:
  forward-fails/sizes: |
    x @ y  # here
  forward-fails/dtype: |
    F.embedding(x, y)  # here
  forward-fails/index: |
    F.embedding(ids + 9, y)  # here
  forward-fails/channels: |
    F.conv2d(image, torch.ones(2, 3, 1, 1))  # here
  uncapturable-code/try: |
    @torch.jit.script
    def safe(x):
        try:  # here
            return x.log()
        except ValueError:
            return x

    safe(x)
  uncapturable-code/types: |
    @torch.jit.script
    def pick(x):
        total = "none"
        if bool(x.sum() > 0):
            total = x  # here
        return total

    pick(x)
  uncapturable-code/plain-list: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.layers = [nn.Linear(4, 4)]

        def forward(self, x):
            return self.layers[0](x)  # here

    model = Model()
  uncapturable-code/round: |
    x * round(x.size(0) * 0.5)  # here
  unflattenable-type/number: |
    class Model(nn.Module):
        def forward(self, x):
            return x, {1, 2}

    model = Model()
  argument-mismatch/extra: |
    model, inputs = nn.ReLU(), (torch.ones(2), torch.ones(2))
  name-mismatch/outputs: |
    options = {"output_names": ["a", "b"]}
    x.relu()
  unexportable-model/weights: |
    model, inputs = nn.Linear(2, 2).state_dict(), (torch.ones(2),)
  unsupported-opset/old: |
    opset = 5
    x.relu()
  custom-operator/attribute: |
    class Twice(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            return x * 2

        @staticmethod
        def symbolic(g, x):
            return g.op("lab::Twice", x, factor=2)  # here

    Twice.apply(x)
dynamo:
  data-dependent-code/while: |
    def shrink(x):
        while x.abs().max() > 1:  # here
            x = x / 2
        return x

    shrink(x)
  data-dependent-code/float: |
    def root(x):
        return x * [1.0, 2.0][int(x.sum() > 0)]  # here

    root(x)
  data-dependent-code/mask-size: |
    def positive(x):
        kept = x[x > 0]
        return kept if len(kept) else x  # here

    positive(x)
  forward-fails/sizes: |
    x @ y  # here
  forward-fails/broadcast: |
    x + square  # here
  forward-fails/reshape: |
    x.reshape(5, 5)  # here
  forward-fails/channels: |
    F.conv2d(image, torch.ones(2, 3, 1, 1))  # here
  uncapturable-code/cond: |
    torch.cond(x.sum() > 0, lambda a: (a + 1, a - 1), lambda a: a * 2, (x,))
  uncapturable-code/size-key: |
    class Model(nn.Module):
        def forward(self, x):
            return x * {3: 1.0}[x.shape[0]]  # here

    model = Model()
    options = {"dynamic_shapes": ({0: torch.export.Dim.DYNAMIC},)}
  unsupported-operator/special: |
    torch.special.zeta(x, y)
  complex-tensor/product: |
    torch.view_as_real(torch.complex(x, y).sum(0))
  fixed-axis/weights: |
    model, inputs = nn.Linear(4, 2), (torch.ones(3, 4),)
    options = {"dynamic_shapes": ({1: torch.export.Dim.DYNAMIC},)}
  dynamic-axes-mismatch/rank: |
    model, inputs = nn.Linear(4, 2), (torch.ones(3, 4),)
    options = {"dynamic_shapes": ([torch.export.Dim.DYNAMIC],)}
  dynamic-axes-mismatch/list: |
    class Model(nn.Module):
        def forward(self, pair):
            return pair[0] + pair[1]

    model, inputs = Model(), ([torch.ones(3), torch.ones(3)],)
    options = {"dynamic_shapes": ({0: torch.export.Dim.DYNAMIC},)}
  argument-mismatch/keyword: |
    model, inputs = nn.Linear(4, 2), (torch.ones(3, 4),)
    options = {"kwargs": {"mask": torch.ones(3)}}
  unflattenable-type/array: |
    model, inputs = nn.Linear(4, 2), (torch.ones(3, 4).numpy(),)
  unflattenable-type/distribution: |
    torch.distributions.Normal(x, p, validate_args=False)
  unexportable-model/function: |
    model, inputs = torch.relu, (torch.ones(2),)

old-keyword-for-an-unknown-release:
  script: |
    torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx", strip_doc_string=False)  # warning[removed-api]
wrong-in-every-release:
  script: |
    class Model(nn.Module):
        def forward(self, x, mask):
            return x * mask
    torch.onnx.export(Model().eval(), (torch.rand(2),), "model.onnx")  # error[argument-mismatch]
broken-by-the-new-default:
  torch: "2.9"
  forward: "return x if x.sum() > 0 else -x  # error[data-dependent-code]"
perhaps-written-for-the-old-default:
  forward: "return x if x.sum() > 0 else -x  # warning[data-dependent-code]"
written-for-the-new-exporter:
  options: dynamo=True
  forward: "return x if x.sum() > 0 else -x  # error[data-dependent-code]"
version-tests:
  torch: "2.4"
  script: |
    import inspect
    model, x = nn.ReLU(), torch.rand(2)
    OLD = tuple(map(int, torch.__version__.split(".")[:2])) < (1, 11)
    def export_old():
        torch.onnx.export(model, x, "model.onnx", enable_onnx_checker=True)
    def export():
        if not OLD:
            return torch.onnx.export(model, x, "model.onnx")
        torch.onnx.export(model, x, "model.onnx", example_outputs=x)
    if OLD:
        export_old()
    export()
    options = {}
    if "external_data" in inspect.signature(torch.onnx.export).parameters:
        options["external_data"] = False
    torch.onnx.export(model, x, "model.onnx", **options)
    if hasattr(torch.onnx, "ONNXProgram") and OLD:
        torch.onnx.export(model, x, "model.onnx", report=True)
handled:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def forward(self, x):
            return x.lgamma()  # warning[unsupported-operator]
    try:
        torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx", example_outputs=None)
    except TypeError:
        pass
    try:
        torch.onnx.export(Model(), torch.rand(2), "model.onnx")
    except RuntimeError:
        torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx")
expected:
  torch: "2.4"
  live: false
  script: |
    import pytest
    class Model(nn.Module):
        def forward(self, x):
            return x.lgamma()
    def test_is_refused():
        with pytest.raises(RuntimeError):
            torch.onnx.export(Model(), torch.rand(2), "model.onnx")
    @pytest.mark.xfail
    def test_one_day():
        torch.onnx.export(Model(), torch.rand(2), "model.onnx")
moved-cache:
  torch: "2.9"
  live: false
  script: |
    from transformers.cache_utils import DynamicCache, MambaCache  # warning[removed-api]
    try:
        from transformers import HybridCache
    except ImportError:
        HybridCache = None
    torch.onnx.export(nn.ReLU().eval(), torch.rand(2), "model.onnx")
scripting-is-gone:
  torch: "2.16"
  script: |
    from layers import Net
    torch.onnx.export(Net().eval(), (torch.ones(2),), "model.onnx", dynamo=False)
  files:
    layers.py: |
      @torch.jit.script  # error[removed-api]
      def twice(x):
          return x * 2
      class Net(nn.Module):
          def forward(self, x):
              return twice(x)
tracing-is-gone:
  torch: "2.16"
  script: |
    import torch.jit as jit
    from torch.jit import freeze  # error[removed-api]
    traced = jit.trace(nn.ReLU().eval(), torch.ones(2))  # error[removed-api]
    torch.onnx.export(freeze(traced), (torch.ones(2),), "model.onnx", dynamo=False)
scripting-is-there:
  torch: "2.9"
  script: |
    scripted = torch.jit.script(nn.ReLU().eval())
    torch.onnx.export(scripted, (torch.ones(2),), "model.onnx", dynamo=False)
scripting-under-an-assumed-release:
  script: |
    first = torch.jit.script(nn.ReLU().eval())  # warning[removed-api]
    second = torch.jit.script(nn.Tanh().eval())
    torch.onnx.export(first, (torch.ones(2),), "model.onnx", dynamo=False)
scripting-only-where-it-exists:
  torch: "2.16"
  script: |
    model = nn.ReLU().eval()
    if hasattr(torch.jit, "script"):
        model = torch.jit.script(model)
    try:
        from torch.jit import trace
    except ImportError:
        trace = None
    if torch.__version__.startswith("1."):
        torch.jit.save(model, "model.pt")
    script = getattr(torch.jit, "script", None)
    def never_called():
        return torch.jit.load("model.pt")
    torch.onnx.export(model, (torch.ones(2),), "model.onnx", dynamo=False)
scripting-supplied-by-the-project:
  torch: "2.16"
  script: |
    import compat
    model = torch.jit.script(nn.ReLU().eval())
    torch.onnx.export(model, (torch.ones(2),), "model.onnx", dynamo=False)
  files:
    compat.py: |
      torch.jit.script = lambda model: model
saving-on-request:
  torch: "2.16"
  script: |
    import os
    model = nn.ReLU().eval()
    if os.environ.get("SAVE"):
        torch.jit.save(model, "model.pt")  # warning[removed-api]
    torch.onnx.export(model, (torch.ones(2),), "model.onnx", dynamo=False)
what-is-left-of-scripting:
  torch: "2.16"
  script: |
    @torch.jit.script_if_tracing
    def pick(x):
        return x.relu() if bool(x.sum() > 0) else -x
    class Net(nn.Module):
        def forward(self, x):
            return pick(x)
    torch.onnx.export(Net().eval(), (torch.ones(2),), "model.onnx", dynamo=False)
function-of-a-later-release:
  torch: "2.4"
  script: |
    torch.accelerator.synchronize()  # error[removed-api]
    torch.onnx.export(nn.ReLU().eval(), (torch.ones(2),), "model.onnx")
keyword-stays-gone-after-the-newest:
  torch: "3.0"
  script: |
    model, x = nn.ReLU().eval(), torch.ones(2)
    torch.onnx.export(model, (x,), "model.onnx", example_outputs=x)  # error[removed-api]
    torch.onnx.export(model, (x,), "model.onnx", keyword_of_the_future=True)
    torch.jit.load("model.pt")  # error[removed-api]
method-of-an-earlier-release:
  torch: "2.13"
  forward: |
    return x.refine_names("N", "C", "L").rename(None)  # error[removed-api]
  options: dynamo=False
function-that-only-raises:
  torch: "2.4"
  forward: |
    return x * torch.symeig(torch.eye(6))[0]  # error[removed-api]
handlers-that-let-a-missing-name-through:
  torch: "2.16"
  raises: true
  script: |
    model = nn.ReLU().eval()
    try:
        model = torch.jit.script(model)  # warning[removed-api]
    except (RuntimeError, OSError):
        pass
    try:
        model = torch.jit.trace(model, torch.ones(2))  # warning[removed-api]
    except Exception as error:
        print(error)
        raise
    torch.onnx.export(nn.ReLU().eval(), (torch.ones(2),), "model.onnx", dynamo=False)
scripting-after-a-probe:
  torch: "2.16"
  script: |
    model = nn.ReLU().eval()
    try:
        torch.jit.script
        can_script = True
    except (RuntimeError, AttributeError):
        can_script = False
    if can_script:
        model = torch.jit.script(model)
    if "trace" in dir(torch.jit):
        model = torch.jit.trace(model, torch.ones(2))
    torch.onnx.export(nn.ReLU().eval(), (torch.ones(2),), "model.onnx", dynamo=False)
scripting-supplied-by-a-mock:
  torch: "2.16"
  script: |
    from unittest import mock
    with mock.patch("torch.jit.script", lambda model: model, create=True):
        torch.jit.script(nn.ReLU())
    torch.onnx.export(nn.ReLU().eval(), (torch.ones(2),), "model.onnx", dynamo=False)  # note[incomplete-analysis]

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

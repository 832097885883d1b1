keywords-on-one-line:
  torch: "2.4"
  script: |
    torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx", example_outputs=None, strip_doc_string=True, verbose=False)  # error[removed-api]
  fixed: '"model.onnx", verbose=False)'
keywords-on-their-own-lines:
  torch: "2.4"
  script: |
    torch.onnx.export(
        nn.ReLU(), torch.rand(2), "model.onnx",  # The path, as a str,
        _retain_param_name=True,  # error[removed-api]
        opset_version=13,
        use_external_data_format=False)  # error[removed-api]
  fixed: "    opset_version=13)"
keyword-in-a-dict:
  torch: "2.4"
  script: |
    options = dict(enable_onnx_checker=True)
    torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx", **options)  # error[removed-api]
trailing-dict:
  torch: "2.4"
  script: &policy |
    class Model(nn.Module):
        def forward(self, state, seen):
            return state + seen["speed"]
    seen = {"speed": torch.rand(2)}
    torch.onnx.export(Model().eval(), (torch.rand(2), seen), "model.onnx")  # error[argument-mismatch]
  fixed: (torch.rand(2), seen, {})
trailing-dict-for-dynamo:
  torch: "2.9"
  script: *policy
  fixed: (torch.rand(2), seen, {})
trailing-dict-in-a-variable:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def forward(self, batch):
            return batch["age"] * 2
    inputs = ({"age": torch.rand(2)},)
    torch.onnx.export(Model(), inputs, "model.onnx")  # error[argument-mismatch]
  fixed: (*inputs, {})
data-parallel:
  torch: "2.4"
  script: |
    model = nn.DataParallel(nn.Linear(2, 2)).eval()
    torch.onnx.export(model, torch.rand(2), "model.onnx")  # error[unexportable-model]
  fixed: export(model.module,
tuple-for-dynamo-export:
  torch: "2.6"
  script: |
    class Model(nn.Module):
        def forward(self, a, b):
            return a + b
    a = torch.rand(2)
    torch.onnx.dynamo_export(Model().eval(), (a, a + 1)).save("model.onnx")  # error[argument-mismatch]
  fixed: eval(), a, a + 1)
removed-dynamo-export:
  torch: "2.9"
  script: |
    program = torch.onnx.dynamo_export(nn.ReLU().eval(), torch.rand(2))  # error[removed-api]
    program.save("model.onnx")
  fixed: torch.onnx.export(nn.ReLU().eval(), (torch.rand(2),), dynamo=True)

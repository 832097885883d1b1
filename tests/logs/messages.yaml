# Messages as PyTorch, onnx and ONNX Runtime word them, with names of our own, by the rule that must
# explain them. After "=>" stands a part of the finding's text.
unsupported-operator:
  - "RuntimeError: Exporting the operator ::erfinv to ONNX opset version 13 is not supported. => aten::erfinv has"
  - "ONNX: export failure ❌ 0.4s: Exporting the operator 'aten::digamma' to ONNX opset version 17 is not supported. => aten::digamma"
  - "RuntimeError: ONNX export failed: Couldn't export operator aten::affine_grid_generator => aten::affine_grid_generator"
  - "RuntimeError: Exporting the operator __ixor_ to ONNX opset version 11 is not supported. => aten::__ixor__"
  - "DispatchError: No ONNX function found for <OpOverload(op='aten.sort', overload='stable')>. => aten::sort.stable"
custom-operator:
  - "RuntimeError: ONNX export failed on an operator with unrecognized namespace lab::warp. If you => lab::warp"
  - "DispatchError: No ONNX function found for <OpOverload(op='lab.warp', overload='default')>. => custom_translation_table"
  - "TypeError: symbolic() takes 2 positional arguments but 3 were given => does not match"
opset-too-low:
  - "RuntimeError: Exporting the operator round to ONNX opset version 9 is not supported. Support for this operator was added in version 11, try => opset_version=11"
  - "Got orch.onnx.errors.UnsupportedOperatorError: Exporting the operator 'aten::unflatten' to ONNX opset version 12 is not supported. => opset_version=13"
  - "RuntimeError: Unsupported: ONNX export of Pad in opset 9. The sizes of the padding must be constant. Please try opset version 11. => must be constant"
unsupported-argument:
  - "RuntimeError: Unsupported: ONNX export of operator adaptive_avg_pool2d, output size that are not factor of input size. Please => not a factor"
  - "RuntimeError: Unsupported: ONNX export of operator elu, does not support scale in Elu. Please => scale in Elu"
non-constant-argument:
  - "RuntimeError: Failed to export an ONNX attribute 'onnx::Gather', since it's not constant, please try to make things (e.g., kernel size) static => int(x.size(d))"
needs-static-size:
  - "RuntimeError: Unsupported: ONNX export of convolution for kernel of unknown shape. => kernel"
dict-construct:
  - "RuntimeError: Exporting the operator prim_DictConstruct to ONNX opset version 11 is not supported. => output_names"
  - "UnsupportedOperatorError: Exporting the operator prim::DictConstruct to ONNX opset version 14 is not supported. => output_names"
tuple-not-forwarded:
  - "*** RuntimeError: tuple appears in op that does not forward tuples (VisitNode at lower_tuples.cpp:117) => autograd Function"
  - "It stops with ```RuntimeError: tuple appears in op that does not forward tuples```. => tuple"
tuple-unmatched:
  - "RuntimeError: prim::TupleIndex not matched to tuple construct => Optional"
proto-too-large:
  - "RuntimeError: Exporting model exceed maximum protobuf size of 2GB. Please call torch.onnx.export with => 2 GiB"
  - "Message onnx.ModelProto exceeds maximum protobuf size of 2GB: 2400000000 => 2 GiB"
  - "[libprotobuf ERROR message_lite.cc:289] Exceeded maximum protobuf size of 2GB: 2400000000 => 2 GiB"
  - "> RuntimeError: The serialized model is larger than the 2GiB limit imposed by the protobuf library. => str path"
argument-mismatch:
  - "TypeError: Net.forward() missing 2 required positional arguments: 'mask' and 'step' => 'mask' and 'step'"
  - "TypeError: new(): invalid data type 'str' => dict"
name-mismatch:
  - "RuntimeError: number of output names provided (3) exceeded number of outputs (1) => output_names has 3"
fixed-axis:
  - "torch._dynamo.exc.UserError: Constraints violated (rows)!\n  - Not all values of rows = L['x'].size()[0] in the specified range are valid because rows was inferred to be a constant (4). => to the constant 4"
  - "torch._dynamo.exc.UserError: Constraints violated (h)!\n  - Not all values of h = L['x'].size()[2] in the specified range satisfy the generated guard Eq(Mod(h, 8), 0). => Mod(h, 8)"
unflattenable-type:
  - "ValueError: Unsupported input type <class 'transformers.cache_utils.HybridCache'>. => HybridCache"
  - "RuntimeError: Only tuples, lists and Variables are supported. Here, received an input of unsupported type: Boxes => Boxes"
removed-api:
  - "TypeError: export() got an unexpected keyword argument 'example_outputs' => `example_outputs`"
  - "ImportError: cannot import name '_attention_scale' from 'torch.onnx.symbolic_opset14' => _attention_scale"
  - "ImportError: cannot import name 'MambaCache' from 'transformers.cache_utils' => modeling_mamba"
uncapturable-code:
  - "I see this: torch._dynamo.exc.Unsupported: call_function ObjectVariable(Timer) => ObjectVariable(Timer)"
missing-package:
  - "ModuleNotFoundError: No module named 'onnxscript' => pip install onnxscript"
exporter-defect:
  - 'RuntimeError: 0 INTERNAL ASSERT FAILED at "../torch/csrc/jit/ir/ir.cpp":518, please report a bug => ir.cpp'
runtime-unsupported:
  - "[TRT] [E] Error Code 1: Serialization (Serialization assertion a == b failed.Version tag does not match. Note: Current Version: 239) => another version of TensorRT"
  - "RuntimeError: Exception from src/inference/src/cpp/core.cpp:90:\nFrontEnd API failed with GeneralFailure:\nonnx: Could not open the file: net.onnx => cannot open the file net.onnx"
  - "RuntimeError: Exception from src\\inference\\src\\cpp\\core.cpp:90:\nNo such mode => OpenVINO fails on the model: No such mode"
  - "Uncaught (in promise) Error: no available backend found. ERR: [webgpu] Error: Failed to get GPU adapter => providers: [webgpu] Error: Failed to get GPU adapter"
  - "onnxruntime.capi.NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Cos(7) node with name '/rope/Cos' => Cos node '/rope/Cos'"
  - "onnxruntime.capi.Fail: [ONNXRuntimeError] : 1 : FAIL : Unsupported model IR version: 11, max supported IR version: 10 => ir_version = 10"
  - "Fail: [ONNXRuntimeError] : 1 : FAIL : Load model from a.onnx failed:Fatal error: lab:Warp(-1) is not a registered function/op => operator lab:Warp."
unknown-operator:
  - "onnxruntime.capi.Fail: Load model from a.onnx failed:Fatal error: org.pytorch.aten:relu6(-1) is not a registered function/op => never converted"
  - "onnx.checker.ValidationError: No Op registered for Mish with domain_version of 17 => Mish"
type-mismatch:
  - "onnxruntime.capi.InvalidArgument: Unexpected input data type. Actual: (tensor(double)) , expected: (tensor(float)) => fed a tensor(double), but the model takes a tensor(float)"
  - "onnxruntime.capi.Fail: Type Error: Type parameter (T) of Optype (Add) bound to different types (tensor(float) and tensor(int64) in node (/Add). => tensor(float) and tensor(int64)"
  - "InferenceError: [ShapeInferenceError] Inference error(s): (op_type:Block, node name: b): [ShapeInferenceError] (op_type:Floor, node name: f): X typestr: T, has unsupported type: tensor(int64) => Floor node 'f'"
shape-mismatch:
  - "RuntimeError: Can't set the input tensor with index: 0, because the model input (shape=[?,3,8]) and the tensor (shape=(1.3.6)) are incompatible => (1.3.6), but the model takes [?,3,8]"
  - "[TRT] [E] Error Code 3: API Usage Error (Parameter check failed, condition: satisfyProfile Runtime dimension does not satisfy any optimization profile.) => --maxShapes"
  - "onnxruntime.capi.InvalidArgument: Got invalid dimensions for input: image for the following indices => 'image'"
undefined-value:
  - "onnxruntime.capi.Fail: This is an invalid model. Graph output (state) does not exist in the graph. => 'state'"
invalid-node:
  - "onnx.checker.ValidationError: Unrecognized attribute: axes for operator ReduceMean => ReduceMean has no attribute axes"
malformed-model:
  - "onnxruntime.capi.InvalidProtobuf: Load model from a.onnx failed:Protobuf parsing failed. => exportlint check model.onnx"
unrecognized-failure:
  - "./export.sh: line 3:  4242 Segmentation fault      (core dumped) python export.py => faulthandler"
  - "Killed => memory"

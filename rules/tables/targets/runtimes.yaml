# The runtimes that --runtime can name. The first is assumed when none is named. Each has two
# tables beside this one; docs/contributing/targets.md explains them, and these keys.
version: 1
entries:
  onnxruntime: {title: ONNX Runtime, is: [onnxruntime, cpu-provider]}
  onnxruntime-web: {title: onnxruntime-web, is: [onnxruntime]}
  openvino: {title: OpenVINO, extension: an extension}
  tensorrt: {title: TensorRT, extension: a plugin, is: [unmeasured]}

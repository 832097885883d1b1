"""What tools/compare_onnx.py is made of."""

"""What tools/measure_onnx.py is made of."""

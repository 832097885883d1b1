# The measured releases of each runtime, oldest first. tools/runtime_installs.py installs them.
onnxruntime: [1.20.1, 1.22.1, 1.24.4, 1.26.0, 1.28.0, 1.30.0, 1.32.0]
onnxruntime-web: [1.31.1]
openvino: [2024.6.0, 2025.4.1, 2026.5.1]

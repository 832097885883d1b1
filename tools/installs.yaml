# The recipe of every measured install, oldest first. tools/installs.py makes them.
#   conda  packages from conda-forge, whose CPU builds are a third of the size of pip's
#   pip    what conda-forge lacks. PyTorch's OpInfo samples need expecttest.
#   ci     .ci/run runs the live tests under it: the oldest, the newest, and each generation of the
#          exporters between them
# From 2.6 on, each has the onnx, ONNX Runtime and onnxscript that were current beside it. The
# older ones write booleans to integer attributes, which protobuf 7 refuses.
"1.6": {conda: python=3.8 pytorch=1.6.0=cpu* numpy<1.24, ci: true}
"1.7": {conda: python=3.8 pytorch=1.7.1=cpu* numpy<1.24}
"1.8": {conda: python=3.8 pytorch=1.8.0=cpu* numpy<1.24}
"1.9": {conda: python=3.9 pytorch=1.9.1=cpu* numpy<1.24}
"1.10": {conda: python=3.9 pytorch=1.10.2=cpu* numpy<1.24, ci: true}
"1.11": {conda: python=3.9 pytorch=1.11.0=cpu* numpy<1.24}
"1.12": {conda: python=3.9 pytorch=1.12.1=cpu* numpy<1.24}
"1.13": {conda: python=3.10 pytorch=1.13.1=cpu* numpy<2}
"2.0": {conda: python=3.10 pytorch=2.0.0=cpu* numpy<2 onnx}
"2.1": {conda: python=3.11 pytorch=2.1.2=cpu* numpy<2 onnx}
"2.3": {conda: python=3.11 pytorch=2.3.1=cpu* onnx}
"2.4":
  conda: python=3.11 pip pytorch=2.4.1=cpu* torchvision onnx=1.17 onnxruntime=1.20.1=*cpu
    onnxscript=0.5.6 transformers=4.53.3
  pip: expecttest
  ci: true
"2.5":
  conda: python=3.11 pytorch=2.5.1=cpu*
  pip: onnx==1.17.0 onnxruntime==1.20.1 onnxscript==0.1.0 protobuf==5.29.5 expecttest
"2.6":
  conda: python=3.11 pytorch=2.6.0=cpu*
  pip: onnx==1.17.0 onnxruntime==1.21.0 onnxscript==0.2.2 protobuf==5.29.5 expecttest
"2.7":
  conda: python=3.11 pytorch=2.7.1=cpu*
  pip: onnx==1.18.0 onnxruntime==1.22.0 onnxscript==0.3.1 onnx-ir==0.1.3 protobuf==6.31.1 expecttest
"2.8":
  conda: python=3.11 pytorch=2.8.0=cpu*
  pip: onnx==1.19.0 onnxruntime==1.22.1 onnxscript==0.4.0 onnx-ir==0.1.7 protobuf==6.31.1 expecttest
"2.9":
  conda: python=3.11 pip pytorch=2.9.1=cpu* torchvision=0.24.1 onnx=1.19.1 onnxruntime=1.24.2=*cpu
    onnxscript=0.5.6 transformers=4.57.6 timm
  pip: expecttest
  ci: true
"2.10":
  conda: python=3.11 pytorch=2.10.0=cpu*
  pip: onnx==1.20.1 onnxruntime==1.24.1 onnxscript==0.6.2 onnx-ir==0.1.16 expecttest
"2.11":
  conda: python=3.11
  pip: torch==2.11.0 onnx==1.21.0 onnxruntime==1.24.4 onnxscript==0.6.2 onnx-ir==0.2.0 expecttest
"2.12":
  conda: python=3.11 pytorch=2.12.1=cpu*
  pip: onnx==1.22.0 onnxruntime==1.27.0 onnxscript==0.7.1 onnx-ir==0.2.1 expecttest
"2.13":
  conda: python=3.11 pip pytorch=2.13.0=cpu* torchvision=0.28.0 onnx=1.22 onnxruntime=1.26.0=*cpu
    transformers=5.17 timm
  pip: expecttest onnxscript==0.7.1 onnx-ir==1.2.0
  ci: true
"2.14":
  conda: python=3.11
  pip: torch==2.14.1 onnx==1.23.2 onnxruntime==1.31.0 onnxscript==0.7.2 onnx-ir==1.1.0 expecttest
"2.15":
  conda: python=3.11
  pip: torch==2.15.0 onnx==1.23.2 onnxruntime==1.32.0 onnxscript==0.7.2 onnx-ir==1.1.0 expecttest
"2.16":
  conda: python=3.11
  pip: torch==2.16.0 torchvision==0.29.2 onnx==1.24.0 onnxruntime==1.32.0 onnxscript==0.7.2
    onnx-ir==1.2.0 transformers==5.27.1 timm==1.0.32 expecttest
  ci: true

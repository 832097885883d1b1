# The newest versions that each release loads. Written by tools/measure_onnx.py; see docs/contributing/onnx.md.
version: 1
entries:
  "1.16": {build: 1.16.3, ir-version: 9, opsets: {ai.onnx: 19, ai.onnx.ml: 3, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.17": {build: 1.17.3, ir-version: 9, opsets: {ai.onnx: 20, ai.onnx.ml: 4, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.18": {build: 1.18.1, ir-version: 10, opsets: {ai.onnx: 21, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.19": {build: 1.19.2, ir-version: 10, opsets: {ai.onnx: 21, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.20": {build: 1.20.1, ir-version: 10, opsets: {ai.onnx: 21, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.21": {build: 1.21.1, ir-version: 10, opsets: {ai.onnx: 22, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.22": {build: 1.22.1, ir-version: 10, opsets: {ai.onnx: 22, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.23": {build: 1.23.2, ir-version: 11, opsets: {ai.onnx: 23, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.24": {build: 1.24.4, ir-version: 13, opsets: {ai.onnx: 25, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.25": {build: 1.25.1, ir-version: 13, opsets: {ai.onnx: 26, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.26": {build: 1.26.0, ir-version: 13, opsets: {ai.onnx: 26, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.27": {build: 1.27.0, ir-version: 13, opsets: {ai.onnx: 26, ai.onnx.ml: 5, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.28": {build: 1.28.0, ir-version: 13, opsets: {ai.onnx: 26, ai.onnx.ml: 5, ai.onnx.preview: 1, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.29": {build: 1.29.0, ir-version: 13, opsets: {ai.onnx: 26, ai.onnx.ml: 5, ai.onnx.preview: 1, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.30": {build: 1.30.0, ir-version: 13, opsets: {ai.onnx: 26, ai.onnx.ml: 5, ai.onnx.preview: 1, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.31": {build: 1.31.1, ir-version: 13, opsets: {ai.onnx: 26, ai.onnx.ml: 5, ai.onnx.preview: 1, ai.onnx.preview.training: 1, ai.onnx.training: 1}}
  "1.32": {build: 1.32.0, ir-version: 14, opsets: {ai.onnx: 28, ai.onnx.ml: 5, ai.onnx.preview: 1, ai.onnx.preview.training: 1, ai.onnx.training: 1}}

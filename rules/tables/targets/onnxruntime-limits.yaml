# What onnxruntime does not take. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  DFT:
    - {releases: 1.20-1.24, outcome: refused, when: {inverse: '1', onesided: '1'}, unless: {inverse: '0', onesided: '0'}}
    - {releases: 1.26-1.26, outcome: differs, when: {inverse: '1', onesided: '1'}, unless: {inverse: '0', onesided: '0'}}
  LRN:
    - {releases: 1.20-1.32, outcome: refused, when: {X.rank: 3 5}, unless: {X.rank: '4'}}
    - {releases: 1.20-1.32, outcome: refused, when: {size.parity: even}, unless: {size.parity: odd}}
  LSTM:
    - {releases: 1.20-1.32, outcome: refused, when: {layout: '1'}, unless: {layout: '0'}}
    - {releases: 1.20-1.32, outcome: refused, when: {X.type: double}, unless: {X.type: float float16}}
    - {releases: 1.20-1.32, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}

# What onnxruntime-web does not take. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  Abs:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16 uint16}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int32 int64 int8 uint32 uint64 uint8}, unless: {X.type: float float16}}
  GridSample:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bool double int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, unless: {X.type: float}}
    - {releases: 1.31-1.31, outcome: refused, when: {grid.type: double}, unless: {grid.type: float}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.rank: '3'}, unless: {X.rank: '4'}}
    - {releases: 1.31-1.31, outcome: refused, when: {mode: cubic, X.rank: 3 5}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: 20 22}, unless: {version: '16'}}
  Pad:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double int16 string uint16}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: 24 25}, unless: {version: 2 11 13 18 19 21 23}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool int64 int8 uint64 uint8}, unless: {data.type: float float16 int32 uint32}}

# What openvino does not take. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  DFT:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: double}, unless: {input.type: bfloat16 float float16}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {onesided: none 0, input.shape: dynamic}, unless: {input.shape: static}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {dft_length.type: int64}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {onesided: '1'}, unless: {onesided: '0'}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {input.rank: 4 5, axis.sign: negative}, unless: {input.rank: '3', axis.sign: positive}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {axis.source: none, input.rank: 4 5}, unless: {axis.source: computed constant, input.rank: '3'}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {axis.type: int64, axis.place: first}, unless: {axis.place: inner}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {inverse: '1', input.rank: 3 5}, unless: {inverse: '0', input.rank: '4'}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {axis.source: computed, input.rank: '3'}, unless: {axis.source: constant none, input.rank: 4 5}, thin: true}
    - {releases: 2026.5-2026.5, outcome: differs, when: {dft_length.type: int64, axis.source: computed none, input.shape: static}, unless: {axis.source: constant, input.shape: dynamic}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {dft_length.type: int64, axis.source: computed none, inverse: none 0}, unless: {axis.source: constant, inverse: '1'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {axis.source: computed, input.rank: '3'}, unless: {axis.source: constant none, input.rank: 4 5}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {dft_length.type: int64, input.rank: 3 5}, unless: {input.rank: '4'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {dft_length.source: computed}, unless: {dft_length.source: constant none}, thin: true}
  Pad:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {mode: wrap}, unless: {mode: constant edge reflect}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {axes.type: int64}}
  Resize:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.type: double int16 string uint16 uint32 uint64}, unless: {X.type: bfloat16 float float16 int32 int64 int8 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {roi: positive}, unless: {roi: empty none}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {coordinate_transformation_mode: half_pixel_symmetric tf_crop_and_resize}, unless: {coordinate_transformation_mode: align_corners asymmetric half_pixel pytorch_half_pixel}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {axes: given, X.rank: 3 4 5}, unless: {axes: none, X.rank: '2'}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {Y.changes: leading}, unless: {Y.changes: trailing}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {scales.type: float, X.shape: dynamic}, unless: {X.shape: static}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {scales.source: computed, X.rank: '5'}, unless: {scales.source: constant none, X.rank: 2 3 4}, thin: true}
    - {releases: 2024.6-2024.6, outcome: differs, when: {antialias: '1', Y.growth: smaller}, unless: {antialias: '0', Y.growth: larger}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {sizes.source: computed, X.rank: 2 3}, unless: {sizes.source: constant, X.rank: 4 5}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {antialias: '1', coordinate_transformation_mode: asymmetric pytorch_half_pixel}, unless: {antialias: '0', coordinate_transformation_mode: align_corners half_pixel}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {sizes.source: computed, coordinate_transformation_mode: align_corners asymmetric pytorch_half_pixel, mode: linear}, unless: {sizes.source: constant, coordinate_transformation_mode: half_pixel, mode: cubic nearest}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {antialias: '1', coordinate_transformation_mode: asymmetric half_pixel none pytorch_half_pixel, mode: cubic}, unless: {antialias: '0', coordinate_transformation_mode: align_corners, mode: linear}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {X.rank: 2 3 5, X.shape: dynamic}, unless: {X.rank: '4', X.shape: static}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {version: '18', X.rank: 2 5}, unless: {version: 10 11 19, X.rank: '4'}, thin: true}
    - {releases: 2024.6-2026.5, outcome: differs, when: {exclude_outside: '1'}, unless: {exclude_outside: '0'}, thin: true}
    - {releases: 2025.4-2026.5, outcome: differs, when: {antialias: '1', Y.growth: smaller, Y.changes: trailing}, unless: {antialias: '0', Y.growth: larger, Y.changes: leading}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {sizes.source: computed, coordinate_transformation_mode: align_corners asymmetric pytorch_half_pixel, mode: linear}, unless: {sizes.source: constant none, coordinate_transformation_mode: half_pixel, mode: cubic nearest}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {X.rank: 2 5, X.shape: dynamic}, unless: {X.rank: 3 4, X.shape: static}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {version: 10 18, X.rank: '5'}, unless: {version: 11 19, X.rank: 2 3 4}, thin: true}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: int16 string uint16 uint32 uint64}, unless: {X.type: bfloat16 double float float16 int32 int64 int8 uint8}}

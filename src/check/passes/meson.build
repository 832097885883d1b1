library_sources += files(
  'effects.c',
  'evaluate.c',
  'inline_forks.c',
  'liveness.c',
  'lower_tuples.c',
  'peephole.c',
  'rewrite.c',
  'simplify.c',
  'tensor_types.c',
)

library_sources += files(
  'axes.c',
  'call.c',
  'flatten.c',
  'inputs.c',
  'keywords.c',
  'model.c',
  'names.c',
  'record.c',
  'shapes.c',
  'types.c',
)

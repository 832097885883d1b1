library_sources += files(
  'foreign.c',
  'input.c',
  'json.c',
  'zip.c',
)
subdir('archive')
subdir('config')
subdir('log')
subdir('onnx')
subdir('program')
subdir('python')
subdir('record')
subdir('script')
subdir('torchscript')

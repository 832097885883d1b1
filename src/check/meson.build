library_sources += files(
  'check.c',
  'finding.c',
  'registered.c',
  'setting.c',
  'size.c',
  'unreadable.c',
)
subdir('call')
subdir('dynamo')
subdir('log')
subdir('onnx')
subdir('passes')
subdir('script')
subdir('torchscript')
subdir('team')

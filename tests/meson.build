# The tests of the command itself are pytest's; scripts/test runs both.
foreach name : unit_tests
  test(
    name,
    executable(
      'test_' + name,
      'unit/test_' + name + '.c',
      dependencies: [exportlint_dep, cmocka],
      build_by_default: false,
    ),
  )
endforeach

# scripts/fuzz builds and runs these. Each has the name that its input goes by.
fuzz_targets = {
  'archive': 'model.pt',
  'log': 'export.log',
  'notebook': 'export.ipynb',
  'onnx': 'model.onnx',
  'printed': 'program.txt',
  'program': 'model.pt2',
  'record': 'record.json',
  'source': 'export.py',
  'torchscript': 'graph.ir',
  'zip': 'model.zip',
}
foreach reader, name : fuzz_targets
  executable(
    'fuzz-' + reader,
    'fuzz/inputs.c',
    c_args: [
      '-DINPUT_NAME="@0@"'.format(name),
      '-DIS_PACKED=@0@'.format(reader in ['archive', 'program']),
    ],
    link_args: '-fsanitize=fuzzer',
    dependencies: [exportlint_dep, dependency('zlib')],
    build_by_default: false,
  )
endforeach
foreach reader : ['lock', 'settings']
  executable(
    'fuzz-' + reader,
    'fuzz' / reader + '.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: exportlint_dep,
    build_by_default: false,
  )
endforeach
executable(
  'fuzz-server',
  ['fuzz/server.c', cli_sources],
  link_args: '-fsanitize=fuzzer',
  dependencies: exportlint_dep,
  build_by_default: false,
)

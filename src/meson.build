includes = include_directories('.')

base_sources = files(
  'base/arena.c',
  'base/buf.c',
  'base/file.c',
  'base/folder.c',
  'base/map.c',
  'base/path.c',
  'base/str.c',
  'base/unicode.c',
  'base/yaml.c',
)

rule_compiler_sources = files(
  'rules/compiler/calls.c',
  'rules/compiler/document.c',
  'rules/compiler/dynamo.c',
  'rules/compiler/main.c',
  'rules/compiler/numbers.c',
  'rules/compiler/onnx.c',
  'rules/compiler/output.c',
  'rules/compiler/overloads.c',
  'rules/compiler/remedies.c',
  'rules/compiler/rules.c',
  'rules/compiler/signatures.c',
  'rules/compiler/tables.c',
  'rules/compiler/targets.c',
)

# Each folder adds to these.
library_sources = files(
  'base/process.c',
  'base/secrets.c',
  'base/supervise.c',
  'base/system.c',
  'base/temporary.c',
)
cli_sources = []
unit_tests = ['base', 'fix', 'read', 'spans']
libraries = [
  dependency('jansson', version: '>=2.11'),
  dependency('iconv'),
  dependency('libprotobuf-c'),
  dependency('threads'),
  dependency('yaml-0.1'),
  dependency('zlib'),
  # Each shared library adds a tenth to the time that a small model takes.
  dependency('libutf8proc', static: host_machine.system() == 'linux'),
]
foreach folder : ['ir', 'rules', 'read', 'project', 'check', 'reconcile', 'report', 'cli']
  subdir(folder)
endforeach

rule_compiler = executable(
  'rule-compiler',
  rule_compiler_sources + base_sources,
  include_directories: includes,
  dependencies: [
    dependency('iconv', native: true),
    dependency('libutf8proc', native: true),
    dependency('yaml-0.1', native: true),
  ],
  native: true,
)

catalog = custom_target(
  'catalog',
  output: ['catalog_ids.h', 'catalog_data.c'],
  depfile: 'catalog.d',
  command: [rule_compiler, meson.project_source_root() / 'rules', '@OUTPUT@', '@DEPFILE@'],
)

onnx_proto = custom_target(
  'onnx-proto',
  input: '../schemas/onnx.proto',
  output: ['onnx.pb-c.h', 'onnx.pb-c.c'],
  command: [
    find_program('protoc-c', 'protoc'),
    '--c_out=@OUTDIR@',
    '--proto_path=@SOURCE_ROOT@/schemas',
    '@PLAINNAME@',
  ],
)

configure_file(
  output: 'version.h',
  configuration: {'EXPORTLINT_VERSION': '"@0@"'.format(meson.project_version())},
)

# Many rows have equal lists, which are then stored and relocated once.
tables = static_library(
  'tables',
  catalog,
  c_args: cc.get_supported_arguments('-fmerge-all-constants'),
  include_directories: includes,
)

exportlint_dep = declare_dependency(
  # Whole, so that two functions with one name are a link error.
  link_whole: static_library(
    'exportlint',
    [base_sources, library_sources, catalog[0], onnx_proto],
    link_whole: tables,
    include_directories: includes,
    dependencies: libraries,
  ),
  sources: catalog[0],
  include_directories: includes,
  dependencies: libraries,
)

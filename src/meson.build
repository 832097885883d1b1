includes = include_directories('.')

base_sources = files(
  'base/arena.c',
  'base/buf.c',
  'base/file.c',
  'base/map.c',
  'base/path.c',
  'base/str.c',
  'base/unicode.c',
  'base/vec.c',
)

rule_compiler_sources = files(
  'rules/compiler/document.c',
  'rules/compiler/main.c',
  'rules/compiler/output.c',
  'rules/compiler/rules.c',
  'rules/compiler/tables.c',
)

library_sources = files(
  'check/check.c',
  'check/finding.c',
  'check/passes/effects.c',
  'check/passes/evaluate.c',
  'check/passes/inline_forks.c',
  'check/passes/liveness.c',
  'check/passes/lower_tuples.c',
  'check/passes/peephole.c',
  'check/passes/rewrite.c',
  'check/passes/simplify.c',
  'check/passes/tensor_types.c',
  'check/registered.c',
  'check/setting.c',
  'check/size.c',
  'check/torchscript/complex.c',
  'check/torchscript/constants.c',
  'check/torchscript/control_flow.c',
  'check/torchscript/coverage.c',
  'check/torchscript/dicts.c',
  'check/torchscript/exporter.c',
  'check/torchscript/interface.c',
  'check/torchscript/limits/arguments.c',
  'check/torchscript/limits/indexing.c',
  'check/torchscript/limits/layers.c',
  'check/torchscript/limits/limits.c',
  'check/torchscript/limits/lists.c',
  'check/torchscript/limits/pooling.c',
  'check/torchscript/limits/tensors.c',
  'check/torchscript/limits/uses.c',
  'check/torchscript/limits/writes.c',
  'check/torchscript/lint.c',
  'check/torchscript/operators.c',
  'check/torchscript/python.c',
  'check/torchscript/tuples.c',
  'check/torchscript/updates.c',
  'check/unreadable.c',
  'ir/graph.c',
  'ir/literal.c',
  'ir/op.c',
  'ir/release.c',
  'ir/type.c',
  'read/foreign.c',
  'read/input.c',
  'read/onnx/model.c',
  'read/onnx/wire.c',
  'read/registrations.c',
  'read/sources.c',
  'read/torchscript/literals.c',
  'read/torchscript/parser.c',
  'read/torchscript/scanner.c',
  'read/torchscript/types.c',
  'report/collect.c',
  'report/locate/classes.c',
  'report/locate/locator.c',
  'report/locate/place.c',
  'report/locate/spans.c',
  'report/report.c',
  'report/select.c',
  'report/wording.c',
  'report/write/rule_page.c',
  'report/write/sarif.c',
  'report/write/text.c',
  'rules/catalog.c',
  'rules/support.c',
)

cli_sources = files(
  'cli/check_command.c',
  'cli/main.c',
  'cli/options.c',
  'cli/terminal.c',
  'cli/walk.c',
)

rule_compiler = executable(
  'rule-compiler',
  rule_compiler_sources + base_sources,
  include_directories: includes,
  dependencies: dependency('yaml-0.1', native: true),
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

libraries = [dependency('jansson', version: '>=2.11'), dependency('libprotobuf-c')]

exportlint_dep = declare_dependency(
  link_with: static_library(
    'exportlint',
    [base_sources, library_sources, catalog, onnx_proto],
    include_directories: includes,
    dependencies: libraries,
  ),
  sources: catalog[0],
  include_directories: includes,
  dependencies: libraries,
)

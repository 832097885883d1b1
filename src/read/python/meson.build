python_sources = files(
  'parser/ast.c',
  'parser/compound_statements.c',
  'parser/definitions.c',
  'parser/displays.c',
  'parser/expressions.c',
  'parser/grammar.c',
  'parser/lexer.c',
  'parser/literals.c',
  'parser/parser.c',
  'parser/primaries.c',
  'parser/quoting.c',
  'parser/simple_statements.c',
  'parser/strings.c',
)
library_sources += python_sources

if not get_option('tests').disabled()
  executable(
    'python-outline',
    [meson.project_source_root() / 'tests/python_outline.c', python_sources, base_sources],
    include_directories: includes,
    dependencies: libraries,
  )
endif

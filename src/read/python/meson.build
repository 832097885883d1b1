python_sources = files(
  'ast.c',
  'compound_statements.c',
  'definitions.c',
  'displays.c',
  'expressions.c',
  'grammar.c',
  'lexer.c',
  'literals.c',
  'parser.c',
  'primaries.c',
  'quoting.c',
  'simple_statements.c',
  'strings.c',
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

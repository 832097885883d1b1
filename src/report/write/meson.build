library_sources += files(
  'rule_page.c',
  'sarif.c',
  'text.c',
)

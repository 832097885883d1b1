library_sources += files(
  'diff.c',
  'github.c',
  'gitlab.c',
  'json.c',
  'prose.c',
  'quick_fixes.c',
  'rule_page.c',
  'sarif.c',
  'text.c',
)

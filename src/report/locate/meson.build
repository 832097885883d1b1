library_sources += files(
  'classes.c',
  'frames.c',
  'lines.c',
  'locator.c',
  'place.c',
  'placer.c',
  'spans.c',
)

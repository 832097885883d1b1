library_sources += files(
  'archive.c',
  'builder.c',
  'listing.c',
  'metadata.c',
  'printed.c',
  'printed_terms.c',
  'serialized.c',
  'signature.c',
  'spelling.c',
)

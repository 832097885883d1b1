project(
  'exportlint',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
c_flags = ['-D_GNU_SOURCE', '-D_FILE_OFFSET_BITS=64'] + cc.get_supported_arguments(
  '-Wshadow',
  '-Wvla',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wno-missing-field-initializers', # Zero is a meaningful default throughout.
)
add_project_arguments(c_flags, language: 'c')
add_project_arguments(c_flags, language: 'c', native: true)

subdir('src')

executable('exportlint', cli_sources, dependencies: exportlint_dep, install: true)

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif

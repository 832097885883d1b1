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
  '-fvisibility=hidden', # Or no function could be inlined, since a library might replace it.
  '-Wshadow',
  '-Wvla',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wno-missing-field-initializers', # Zero is a meaningful default throughout.
)
add_project_arguments(c_flags, language: 'c')
add_project_arguments(c_flags, language: 'c', native: true)

subdir('src')

exportlint = executable(
  'exportlint',
  ['src/main.c', cli_sources],
  dependencies: exportlint_dep,
  # The tables hold 30,000 pointers, which the loader relocates at every start.
  link_args: cc.has_header_symbol('elf.h', 'DT_RELR') ? cc.get_supported_link_arguments(
    '-Wl,-z,pack-relative-relocs',
  ) : [],
  install: true,
)

# A wheel's datadir is the environment's root, and it has no mandir.
share = get_option('wheel') ? get_option('datadir') / 'share' : get_option('datadir')

# The command writes these from its own table of options.
manuals = {
  'man': ['exportlint.1', 'man/man1'],
  'bash': ['exportlint.bash', 'bash-completion/completions'],
  'zsh': ['_exportlint', 'zsh/site-functions'],
  'fish': ['exportlint.fish', 'fish/vendor_completions.d'],
}
foreach form, place : meson.can_run_host_binaries() ? manuals : {}
  custom_target(
    form,
    output: place[0],
    command: [exportlint, 'generate', form],
    capture: true,
    install: true,
    install_dir: share / place[1],
  )
endforeach

install_data(
  'schemas/config.schema.json',
  'schemas/team-rules.schema.json',
  install_dir: share / 'exportlint',
)

if get_option('wheel')
  install_subdir(
    'python/exportlint',
    install_dir: import('python').find_installation().get_install_dir(pure: true),
    exclude_directories: ['__pycache__', 'recorder/__pycache__'],
  )
endif

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif

project(
  'exportlint',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=2'],
)

# All that is missing is named at once, and last, since pip and pre-commit show this log.
# Each has its packages in Debian, Fedora and Homebrew.
missing = []
has_compiler = add_languages('c', native: false, required: false)
if not (has_compiler and add_languages('c', native: true, required: false))
  missing += [['cc', 'gcc libc6-dev', 'gcc', 'llvm']]
endif
if not find_program('pkg-config', 'pkgconf', required: false).found()
  missing += [['pkg-config', 'pkg-config', 'pkgconf', 'pkgconf']]
endif
if not find_program('protoc-c', 'protoc-gen-c', required: false).found()
  missing += [['protoc-c', 'protobuf-c-compiler', 'protobuf-c-compiler', 'protobuf-c']]
endif
foreach name, packages : {
  'jansson': ['libjansson-dev', 'jansson-devel', 'jansson'],
  'libprotobuf-c': ['libprotobuf-c-dev', 'protobuf-c-devel', 'protobuf-c'],
  'libutf8proc': ['libutf8proc-dev', 'utf8proc-devel', 'utf8proc'],
  'yaml-0.1': ['libyaml-dev', 'libyaml-devel', 'libyaml'],
  'zlib': ['zlib1g-dev', 'zlib-devel', 'zlib'],
}
  if not has_compiler or not dependency(name, required: false).found()
    missing += [[name] + packages]
  endif
endforeach
if missing.length() > 0
  lines = [
    'exportlint cannot be built without:',
    '  Debian, Ubuntu: sudo apt-get install',
    '  Fedora:         sudo dnf install',
    '  macOS:          brew install',
  ]
  advice = ''
  foreach column : range(4)
    advice += '\n' + lines[column]
    foreach row : missing
      advice += ' ' + row[column]
    endforeach
  endforeach
  error(advice + '\nOr install a wheel of exportlint, which needs none of these.')
endif

cc = meson.get_compiler('c')
c_flags = ['-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE', '-D_FILE_OFFSET_BITS=64'] + cc.get_supported_arguments(
  '-fvisibility=hidden', # Or no function could be inlined, since a library might replace it.
  '-fno-tree-slp-vectorize', # Copying a slice as one vector stalls on the two stores that made it.
  '-Wshadow',
  '-Wvla',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wno-missing-field-initializers', # Zero is a meaningful default throughout.
)
add_project_arguments(c_flags, language: 'c')
add_project_arguments(c_flags, language: 'c', native: true)

subdir('src')

# The tables hold 30,000 pointers, which the loader relocates at every start. Packing them takes
# glibc 2.36, which a build for other machines cannot count on.
packs_pointers = not get_option('portable') and cc.has_header_symbol('elf.h', 'DT_RELR')

exportlint = executable(
  'exportlint',
  ['src/main.c', cli_sources],
  dependencies: exportlint_dep,
  link_args: packs_pointers ? cc.get_supported_link_arguments('-Wl,-z,pack-relative-relocs') : [],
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
    exclude_directories: ['__pycache__', 'recorder/__pycache__', 'recorder/repair/__pycache__'],
  )
endif

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif

# The tests of the command itself are pytest's; scripts/test runs both.
foreach name : unit_tests
  test(
    name,
    executable(
      'test_' + name,
      'unit/test_' + name + '.c',
      dependencies: [exportlint_dep, cmocka],
      build_by_default: false,
    ),
  )
endforeach

test_env = environment()
test_env.set('G_DEBUG', 'gc-friendly,fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('NQUEENS', nqueens.full_path())

support_lib = static_library(
  'test-support',
  'support/test-command.c',
  'support/test-reference.c',
  'support/test-verdict.c',
  dependencies: [core_dep, gio_dep],
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: [core_dep, gio_dep],
)

# Each suite mirrors a folder of src. The file of 'name' in 'suite' is suite/test-name.c.
suites = {
  'core': {
    'dependencies': [],
    'tests': ['conflicts', 'count', 'diagnosis', 'index', 'notation', 'play', 'reader', 'round-trip', 'stepper', 'symmetry'],
  },
  'cli': {
    'dependencies': [json_dep],
    'tests': ['check', 'count', 'list', 'solve', 'trace'],
  },
}

foreach suite, contents : suites
  foreach name : contents['tests']
    test(
      name,
      executable(
        'test-@0@-@1@'.format(suite, name),
        suite / 'test-@0@.c'.format(name),
        dependencies: [support_dep, contents['dependencies']],
      ),
      suite: suite,
      env: test_env,
      depends: nqueens,
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach

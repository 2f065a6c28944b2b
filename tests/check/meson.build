suites += {
  'check': [
    'diagnosis',
    'totals',
    'trace',
  ],
}

test(
  'causes',
  find_program('python3'),
  args: files('test_causes.py'),
  suite: 'check',
  env: test_env,
  depends: nqueens,
  protocol: 'tap',
  timeout: 900,
)

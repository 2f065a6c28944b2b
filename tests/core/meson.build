suites += {
  'core': [
    'conflicts',
    'count',
    'effort',
    'index',
    'lesson',
    'notation',
    'play',
    'stepper',
    'symmetry',
  ],
}

suites += {
  'core': [
    'conflicts',
    'count',
    'index',
    'lesson',
    'notation',
    'play',
    'stepper',
    'symmetry',
  ],
}

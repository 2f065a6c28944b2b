suites += {
  'core': [
    'conflicts',
    'count',
    'effort',
    'index',
    'lesson',
    'notation',
    'play',
    'programs',
    'stepper',
    'symmetry',
  ],
}

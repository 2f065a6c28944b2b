suites += {
  'core': [
    'conflicts',
    'count',
    'effort',
    'hint',
    'index',
    'lesson',
    'notation',
    'play',
    'programs',
    'stepper',
    'symmetry',
  ],
}

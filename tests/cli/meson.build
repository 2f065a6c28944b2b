suites += {
  'cli': [
    'check',
    'count',
    'export',
    'list',
    'program',
    'solve',
    'trace',
  ],
}

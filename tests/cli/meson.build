suites += {
  'cli': [
    'check',
    'count',
    'export',
    'filter',
    'list',
    'program',
    'sandbox',
    'solve',
    'trace',
  ],
}

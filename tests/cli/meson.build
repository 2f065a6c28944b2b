suites += {
  'cli': [
    'check',
    'count',
    'export',
    'list',
    'program',
    'sandbox',
    'solve',
    'trace',
  ],
}

suites += {
  'cli': [
    'check',
    'count',
    'export',
    'handouts',
    'filter',
    'list',
    'program',
    'sandbox',
    'solve',
    'trace',
  ],
}

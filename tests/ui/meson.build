suites += {
  'ui': [
    'check',
    'filter',
    'gallery',
    'grid-layout',
    'learn',
    'monkey',
    'play',
    'print',
    'window',
  ],
}

suites += {
  'ui': [
    'check',
    'export',
    'filter',
    'gallery',
    'grid-layout',
    'learn',
    'monkey',
    'play',
    'print',
    'settings',
    'window',
  ],
}

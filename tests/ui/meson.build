suites += {
  'ui': [
    'check',
    'gallery',
    'learn',
    'monkey',
    'play',
    'print',
    'window',
  ],
}

suites += {
  'render': [
    'chart',
    'export',
    'painter',
  ],
}

suites += {
  'render': [
    'export',
    'painter',
  ],
}

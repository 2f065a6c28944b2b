suites += {
  'ui': [
    'gallery',
    'monkey',
    'pages',
  ],
}

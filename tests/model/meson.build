suites += {
  'model': [
    'catalog',
    'effort-meter',
    'checker',
    'game',
    'playback',
    'review',
    'store',
  ],
}

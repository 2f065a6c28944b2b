suites += {
  'model': [
    'catalog',
    'effort-meter',
    'game',
    'playback',
    'store',
  ],
}

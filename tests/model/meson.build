suites += {
  'model': [
    'catalog',
    'game',
    'playback',
    'store',
  ],
}

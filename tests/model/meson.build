suites += {
  'model': [
    'catalog',
    'effort-meter',
    'checker',
    'game',
    'playback',
    'quiz',
    'review',
    'store',
  ],
}

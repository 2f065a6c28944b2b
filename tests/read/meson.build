suites += {
  'read': [
    'diagnosis',
    'reader',
    'round-trip',
    'squares',
  ],
}

suites += {
  'read': [
    'reader',
    'round-trip',
    'squares',
  ],
}

suites += {
  'read': [
    'properties',
    'reader',
    'round-trip',
    'squares',
  ],
}

core_sources += files(
  'nq-parallel.c',
)

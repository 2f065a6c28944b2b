model_sources += files(
  'nq-playback.c',
)

model_sources += files(
  'nq-lesson.c',
  'nq-playback.c',
  'nq-quiz.c',
  'nq-search-timing.c',
)

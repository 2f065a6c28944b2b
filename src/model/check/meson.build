model_sources += files(
  'nq-batch.c',
  'nq-checker.c',
  'nq-file-watch.c',
  'nq-finding.c',
  'nq-review.c',
  'nq-submission.c',
  'nq-transcript.c',
)

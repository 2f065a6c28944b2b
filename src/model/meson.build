model_sources = files(
  'nq-advisor.c',
  'nq-catalog.c',
  'nq-effort-meter.c',
  'nq-follow.c',
  'nq-gallery-filter.c',
  'nq-game.c',
  'nq-history-text.c',
  'nq-history.c',
  'nq-job.c',
  'nq-lazy-list.c',
  'nq-load.c',
  'nq-puzzle-picker.c',
  'nq-save-file.c',
  'nq-save-text.c',
  'nq-save.c',
  'nq-solution-item.c',
  'nq-store.c',
  'nq-workspace.c',
)
subdir('check')
subdir('lesson')

model_lib = static_library('nq-model', model_sources, dependencies: [check_dep, files_dep])
model_dep = declare_dependency(link_with: model_lib, dependencies: [check_dep, files_dep])

model_lib = static_library(
  'nq-model',
  'nq-load.c',
  dependencies: [core_dep, gio_dep],
)
model_dep = declare_dependency(link_with: model_lib, dependencies: [core_dep, gio_dep])

resources = gnome.compile_resources(
  'nq-resources',
  configure_file(
    input: 'nq-resources.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'APP_ID': app_id, 'RESOURCE_PATH': resource_path},
  ),
  source_dir: ['.', '../../data/icons'],
  c_name: 'nq',
  extra_args: '--manual-register',
)

ui_sources = files(
  'nq-application.c',
  'nq-compat.c',
  'nq-focus.c',
  'nq-help.c',
  'nq-page.c',
  'nq-window-actions.c',
  'nq-window.c',
)
subdir('check')
subdir('gallery')
subdir('learn')
subdir('play')
subdir('share')
subdir('widgets')

ui_lib = static_library('nq-ui', ui_sources, resources, dependencies: [model_dep, export_dep, gtk_dep])
ui_dep = declare_dependency(link_with: ui_lib, dependencies: [model_dep, export_dep, gtk_dep])

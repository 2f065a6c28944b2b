datadir = get_option('datadir')
names = {'APP_ID': app_id, 'RESOURCE_PATH': resource_path, 'VERSION': meson.project_version()}

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'app.desktop.in', output: 'app.desktop.in', configuration: names),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in',
    output: 'app.metainfo.xml.in',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

schema_file = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)

# The program and the tests find this when they run from the build folder.
compiled_schemas = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

foreach folder, suffix : {'scalable': '', 'symbolic': '-symbolic'}
  install_data(
    'icons/app@0@.svg'.format(suffix),
    rename: app_id + suffix + '.svg',
    install_dir: datadir / 'icons/hicolor' / folder / 'apps',
  )
endforeach

install_man('nqueens.1')
install_data('nqueens.bash', rename: 'nqueens', install_dir: datadir / 'bash-completion/completions')

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)

icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml', c_name: 'chess_icons')
install_subdir('icons/hicolor', install_dir: datadir / 'icons')

# The full path lets the menu start a copy whose prefix is not on the PATH.
desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'program': '"@0@"'.format(get_option('prefix') / get_option('bindir') / 'ficheall')},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
gnome.post_install(glib_compile_schemas: true, update_desktop_database: true, update_mime_database: true)

install_data('ficheall-try-translation', install_dir: get_option('bindir'), install_mode: 'rwxr-xr-x')

install_man('ficheall.6', 'ficheall-cli.6', 'ficheall-try-translation.6')
install_symlink('ficheall-uci.6', install_dir: get_option('mandir') / 'man6', pointing_to: 'ficheall-cli.6')

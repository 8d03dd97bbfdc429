module_dir = get_option('libdir') / meson.project_name()

configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'MODULE_DIR': '"@0@"'.format(module_dir),
    'PACKAGE_VERSION': '"@0@"'.format(meson.project_version()),
  },
)

src_include = include_directories('.')

# Reading these takes longer than compiling most files.
gio_pch = meson.project_source_root() / 'build-aux/pch/gio-pch.h'
adwaita_pch = meson.project_source_root() / 'build-aux/pch/adwaita-pch.h'

# Each folder is a static library that may use only the folders before it.
subdir('core')
subdir('engine')
subdir('coach')
subdir('base')
subdir('marks')
subdir('words')
subdir('speech')
subdir('pgn')
subdir('book')
subdir('tournament')
subdir('game')
subdir('learn')
subdir('puzzle')
subdir('store')
subdir('practice')
subdir('model')
subdir('guard')
subdir('chat')
subdir('room')
subdir('class')
subdir('lichess')
subdir('board')
subdir('cli')
subdir('ui')

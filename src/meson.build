configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'PACKAGE_VERSION': '"@0@"'.format(meson.project_version()),
  },
)

src_include = include_directories('.')

# Each folder is a static library that may use only the folders before it.
foreach folder : ['core', 'engine', 'coach', 'words', 'pgn', 'book', 'game', 'learn', 'store', 'chat', 'room', 'lichess', 'board', 'cli', 'ui']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

# These bear the names of the system's catalogues, so they go in a folder of our own.
foreach language : fs.read('LINGUAS').split()
  custom_target(
    'toolkit-' + language,
    input: language + '.po',
    output: language,
    command: [
      find_program('compile'),
      '@INPUT@',
      gtk_dep.get_variable('prefix') / 'share' / 'locale',
      '@OUTPUT@',
    ],
    install: true,
    install_dir: datadir / meson.project_name() / 'toolkit',
  )
endforeach

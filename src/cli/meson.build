cli_sources = ['command.c', 'main.c', 'perft.c', 'status.c', 'why.c']
cli_args = []
cli_deps = [words_dep, gio_dep, json_dep, m_dep]

foreach command : ['rules', 'uci', 'coach', 'review', 'lessons', 'pgn', 'room']
  if fs.exists(command + '.c')
    cli_sources += command + '.c'
    cli_args += '-DHAVE_' + command.to_upper()
  endif
endforeach

foreach source : ['uci-go.c', 'uci-session.c']
  if fs.exists(source)
    cli_sources += source
  endif
endforeach

foreach library : ['engine', 'coach', 'advice', 'pgn', 'book', 'learn', 'room']
  cli_deps += get_variable(library + '_dep', [])
endforeach

ficheall_cli = executable(
  'ficheall-cli',
  cli_sources,
  c_args: cli_args,
  dependencies: cli_deps,
  install: true,
)

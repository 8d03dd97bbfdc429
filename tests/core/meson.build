foreach name : ['dead', 'fen', 'games', 'notation', 'outcome', 'perft', 'refusal', 'skill']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [core_dep, glib_dep]),
    env: test_env,
    suite: 'core',
    protocol: 'tap',
  )
endforeach

benchmark('perft', python, args: [files('bench-perft.py'), ficheall_cli], suite: 'core', timeout: 300)

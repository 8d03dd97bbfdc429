rig_lib = static_library(
  'lichess-rig',
  'rig.c',
  c_args: [
    '-DPYTHON="@0@"'.format(system_python.full_path()),
    '-DMOCK="@0@"'.format(meson.current_source_dir() / 'mock_lichess.py'),
  ],
  dependencies: lichess_dep,
)

# The libraries have no frame pointers, so only the slow unwinder can name their leaks.
lichess_env = test_env
lichess_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=16')
lichess_env.set(
  'LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
)

foreach subject : ['account', 'chat', 'client', 'faults', 'keyring', 'lobby', 'match', 'messages', 'quirks']
  program = executable(
    'test-' + subject,
    'test-@0@.c'.format(subject),
    link_with: rig_lib,
    dependencies: lichess_dep,
  )
  test(
    'lichess-' + subject,
    subject == 'keyring' ? find_program('with-keyring') : program,
    args: subject == 'keyring' ? [program] : [],
    env: lichess_env,
    suite: 'lichess',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

learn_test_env = test_env
learn_test_env.set('FICHEALL_SAMPLE_LESSON', meson.current_source_dir() / 'sample.lesson')

learn_tests = {'course': [], 'endgame': [], 'method': [], 'path': [], 'puzzle-step': [], 'reader': [], 'runner': [], 'script': [], 'solver': ['oracle.c']}
foreach name, sources : learn_tests
  test(
    'learn-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), sources, dependencies: [learn_dep, advice_dep]),
    env: learn_test_env,
    suite: 'learn',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

test(
  'learn-template',
  python,
  args: [files('../../build-aux/extract-lessons.py'), '--check'],
  suite: 'learn',
)

if cc.get_id() == 'clang'
  executable(
    'fuzz-lesson',
    'fuzz-lesson.c',
    c_args: '-fsanitize=fuzzer',
    link_args: '-fsanitize=fuzzer',
    dependencies: learn_dep,
    build_by_default: false,
  )
else
  # Compiled all the same, so that it cannot fall behind.
  static_library('fuzz-lesson', 'fuzz-lesson.c', dependencies: learn_dep)
endif

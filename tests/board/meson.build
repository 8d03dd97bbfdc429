foreach subject : ['input', 'keys', 'marks', 'painter', 'slides', 'sound']
  test(
    subject,
    executable('test-' + subject, 'test-' + subject + '.c', dependencies: board_dep),
    env: test_env,
    suite: 'board',
    protocol: 'tap',
  )
endforeach

# GTK's display is never closed, so leaks are found by asserting that objects are finalized.
presenter_env = test_env
presenter_env.set('ASAN_OPTIONS', 'detect_leaks=0')
presenter_env.set('GTK_A11Y', 'none')

test(
  'presenter',
  headless,
  args: executable('test-presenter', 'test-presenter.c', dependencies: pages_dep),
  env: presenter_env,
  suite: 'board',
  protocol: 'tap',
)

bench_drag = executable('bench-drag', 'bench-drag.c', dependencies: board_dep)
xvfb_run = find_program('xvfb-run', required: false)

if xvfb_run.found()
  renderers = {'cairo': ['GSK_RENDERER=cairo', 'GDK_DEBUG=gl-disable'], 'default': []}
  foreach renderer, variables : renderers
    benchmark(
      'drag-' + renderer,
      xvfb_run,
      args: ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', bench_drag],
      env: ['GTK_A11Y=none'] + variables,
      suite: 'board',
      timeout: 120,
    )
  endforeach
endif

foreach subject : ['input', 'keys', 'marks', 'painter', 'slides', 'sound']
  test(
    subject,
    executable('test-' + subject, 'test-' + subject + '.c', dependencies: board_dep),
    env: test_env,
    suite: 'board',
    protocol: 'tap',
  )
endforeach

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

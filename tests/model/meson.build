foreach subject : ['banter', 'coaching', 'exercise-session', 'file-kind', 'game-review', 'launch', 'narrator', 'opponent-list', 'record-pgn', 'score-list', 'worksheet']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: model_dep),
    env: isolated_env,
    suite: 'model',
    protocol: 'tap',
  )
endforeach

test(
  'plan',
  executable('test-plan', 'test-plan.c', dependencies: [model_dep, puzzle_dep]),
  env: test_env,
  suite: 'model',
  protocol: 'tap',
)

rig = static_library('model-rig', 'faulty-disk.c', 'rig.c', dependencies: model_dep)
rig_dep = declare_dependency(link_with: rig, dependencies: model_dep)

foreach subject : ['model', 'analyser', 'notebook', 'dossier', 'epilogue', 'exercises', 'ladder', 'puzzles', 'standing', 'trouble', 'repair', 'transfer', 'faults']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: rig_dep),
    env: test_env,
    suite: 'model',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

benchmark(
  'analysis',
  executable('bench-analysis', 'bench-analysis.c', dependencies: model_dep),
  suite: 'model',
)

benchmark(
  'practice',
  executable('bench-practice', 'bench-practice.c', dependencies: rig_dep),
  env: test_env,
  suite: 'model',
  timeout: 300,
)

class_fixture = static_library('class-fixture', 'computer.c', dependencies: class_dep)

foreach subject : ['files', 'homework', 'meeting', 'teach', 'tournament']
  test(
    'class-' + subject,
    executable(
      'test-' + subject,
      'test-@0@.c'.format(subject),
      dependencies: class_dep,
      link_with: [class_fixture, room_fixture],
    ),
    env: test_env,
    suite: 'class',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

if pdftotext.found()
  test(
    'class-paper',
    executable(
      'test-paper',
      'test-paper.c',
      class_paper_sources,
      c_args: '-DPDFTOTEXT="@0@"'.format(pdftotext.full_path()),
      dependencies: [class_dep, pages_dep],
      link_with: [class_fixture, room_fixture],
    ),
    env: test_env,
    suite: 'class',
    protocol: 'tap',
  )
endif

benchmark(
  'class-join',
  executable('bench-class', 'bench-class.c', dependencies: class_dep, link_with: [class_fixture, room_fixture]),
  args: ['40', '5000'],
  suite: 'class',
  timeout: 120,
)

benchmark(
  'class-show',
  executable('bench-show', 'bench-show.c', dependencies: class_dep, link_with: [class_fixture, room_fixture]),
  args: '200',
  suite: 'class',
  timeout: 180,
)

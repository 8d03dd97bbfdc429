foreach subject : ['book', 'diagrams', 'mallard', 'openings', 'search']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: [book_dep, pgn_dep]),
    env: test_env,
    suite: 'book',
    protocol: 'tap',
  )
endforeach

yelp_check = find_program('yelp-check', required: false, disabler: true)
foreach check : ['validate', 'links']
  test('yelp-' + check, yelp_check, args: [check, help_sources], suite: 'book')
endforeach

pdftotext = find_program('pdftotext', required: false)
if pdftotext.found()
  test(
    'pdf',
    executable(
      'test-pdf',
      'test-pdf.c',
      c_args: '-DPDFTOTEXT="@0@"'.format(pdftotext.full_path()),
      dependencies: pages_dep,
    ),
    env: test_env,
    suite: 'book',
    protocol: 'tap',
  )
endif

test(
  'view',
  headless,
  args: [
    'env',
    'GTK_A11Y=none',
    executable('test-view', 'test-view.c', dependencies: pages_dep),
  ],
  env: test_env,
  suite: 'book',
  protocol: 'tap',
)

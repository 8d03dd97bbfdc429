class_ui_sources = [
  files(
    'class-screen.c',
    'class-view.c',
    'grade-painter.c',
    'meeting-page.c',
    'pages.c',
    'print-table.c',
    'prompts.c',
    'pupil-row.c',
    'pupil-view.c',
    'pupils-page.c',
    'row-layout.c',
    'skill-columns.c',
    'skill-strip.c',
  ),
  gnome.compile_resources('class-resources', 'class.gresource.xml', c_name: 'chess_class_ui'),
]

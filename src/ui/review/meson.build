review_ui_sources = [
  files(
    'advice-marks.c',
    'chance-graph.c',
    'practice.c',
    'review-view.c',
    'reviewer.c',
    'stage.c',
  ),
  gnome.compile_resources('review-resources', 'review.gresource.xml', c_name: 'chess_review_ui'),
]

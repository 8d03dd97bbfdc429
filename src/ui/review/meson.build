review_ui_sources = [
  files(
    'chance-graph.c',
    'moment-card.c',
    'move-view.c',
    'review-view.c',
    'story-view.c',
  ),
  gnome.compile_resources('review-resources', 'review.gresource.xml', c_name: 'chess_review_ui'),
]

review_ui_deps = [common_ui_dep, advice_dep]

review_ui_lib = static_library(
  'review-ui',
  'advice-marks.c',
  'chance-graph.c',
  'practice.c',
  'review-view.c',
  'reviewer.c',
  'stage.c',
  gnome.compile_resources(
    'review-resources',
    'review.gresource.xml',
    c_name: 'chess_review',
    extra_args: '--manual-register',
  ),
  dependencies: review_ui_deps,
)

review_ui_dep = declare_dependency(link_with: review_ui_lib, dependencies: review_ui_deps)

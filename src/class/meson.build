class_lib = static_library(
  'class',
  'class.c',
  'collect.c',
  'enrolment.c',
  'entry.c',
  'meeting.c',
  'protocol.c',
  'pupil.c',
  'report.c',
  'school.c',
  'upload.c',
  'work.c',
  dependencies: room_dep,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Class"',
)

class_dep = declare_dependency(link_with: class_lib, dependencies: room_dep)

room_deps = [chat_dep, game_dep, guard_dep, avahi_deps, gnutls_dep, json_dep, soup_dep]

room_lib = static_library(
  'room',
  'admission.c',
  'client.c',
  'dialer.c',
  'discovery.c',
  'identity.c',
  'invitation.c',
  'limited-stream.c',
  'listener.c',
  'packet.c',
  'rate.c',
  'reasons.c',
  'relay.c',
  'requests.c',
  'room-file.c',
  'room.c',
  'saver.c',
  'server.c',
  'table.c',
  'ticket.c',
  dependencies: room_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Room"',
)

room_dep = declare_dependency(link_with: room_lib, dependencies: room_deps)

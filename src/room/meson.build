room_deps = [chat_dep, game_dep, avahi_deps, gnutls_dep, json_dep, soup_dep]

room_lib = static_library(
  'room',
  'client.c',
  'dialer.c',
  'discovery.c',
  'door.c',
  'hall-file.c',
  'hall.c',
  'identity.c',
  'invitation.c',
  'listener.c',
  'meter.c',
  'packet.c',
  'rate.c',
  'reasons.c',
  'relay.c',
  'requests.c',
  'saver.c',
  'server.c',
  'table.c',
  'ticket.c',
  dependencies: room_deps,
)

room_dep = declare_dependency(link_with: room_lib, dependencies: room_deps)

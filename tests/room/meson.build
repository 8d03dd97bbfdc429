room_fixture = static_library('room-fixture', 'fixture.c', dependencies: room_dep)

foreach subject : [
  'floods',
  'formats',
  'games',
  'guards',
  'poll',
  'recovery',
  'roster',
  'saver',
  'session',
  'traffic',
]
  test(
    'room-' + subject,
    executable(
      'test-' + subject,
      'test-@0@.c'.format(subject),
      dependencies: room_dep,
      link_with: room_fixture,
    ),
    env: subject == 'saver' ? isolated_env : test_env,
    suite: 'room',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

fuzz_packet = executable('fuzz-packet', 'fuzz-packet.c', dependencies: class_dep)
test('room-fuzz', fuzz_packet, args: '20000', env: test_env, suite: 'room')

test(
  'room-discovery',
  find_program('two-networks'),
  args: executable('neighbour', 'neighbour.c', dependencies: room_dep, link_with: room_fixture),
  env: test_env,
  suite: 'room',
  timeout: 60,
)

bench_room = executable('bench-room', 'bench-room.c', dependencies: room_dep)
foreach clients, seconds : {'20': '5', '200': '8'}
  benchmark('room-' + clients, bench_room, args: [clients, seconds], suite: 'room', timeout: 120)
endforeach

chat_ui_sources = [
  files(
    'chat-box.c',
    'chat-bubble.c',
  ),
  gnome.compile_resources('chat-resources', 'chat.gresource.xml', c_name: 'chess_chat_ui'),
]

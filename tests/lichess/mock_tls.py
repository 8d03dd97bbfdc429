"""A TLS server on loopback that prefers HTTP/2, as Lichess does, and sends silent streams."""

import socket
import threading
from contextlib import suppress

import h2.config
import h2.connection
import h2.events

HEADERS = (
    b"HTTP/1.1 200 OK\r\nContent-Type: application/x-ndjson\r\nTransfer-Encoding: chunked\r\n\r\n"
)


class SlowTlsServer:
    """The first byte of a body never comes. A request for /mute gets no headers either."""

    def __init__(self, context):
        context.set_alpn_protocols(["h2", "http/1.1"])
        self.context, self.protocols, self.waiting = context, set(), []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"https://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            threading.Thread(
                target=self.serve, args=[self.listener.accept()[0]], daemon=True
            ).start()

    def serve(self, plain):
        with suppress(OSError), self.context.wrap_socket(plain, server_side=True) as connection:
            protocol = connection.selected_alpn_protocol() or "http/1.1"
            self.protocols.add(protocol)
            self.waiting.append(connection)
            try:
                (self.serve_2 if protocol == "h2" else self.serve_1)(connection)
            finally:
                self.waiting.remove(connection)

    def serve_1(self, connection):
        if b"/mute" not in connection.recv(65536):
            connection.sendall(HEADERS)
        while connection.recv(65536):
            pass

    def serve_2(self, connection):
        session = h2.connection.H2Connection(h2.config.H2Configuration(client_side=False))
        session.initiate_connection()
        while data := connection.recv(65536):
            for event in session.receive_data(data):
                if isinstance(event, h2.events.RequestReceived):
                    session.send_headers(event.stream_id, [(":status", "200")])
            connection.sendall(session.data_to_send())

    def report(self):
        """The protocols that were spoken, and the connections that are open."""
        return f"{' '.join(sorted(self.protocols))} {len(self.waiting)}"

"""Reads a program's whole accessible tree in few round trips.

pyatspi asks for each fact of each widget in turn, which is most of what a test would cost. Here one
call fetches all the facts. It also tells of widgets that are hidden, and not of those that nobody
has asked for yet, so the shape of the tree is still asked of each widget that has children.
"""

import functools
from dataclasses import dataclass

import pyatspi
from gi.repository import Gio, GLib

SQUARES = 64
SWITCH = 130  # a role of newer GTK, which older AT-SPI cannot name
PATH, CHILD_COUNT, NAME, ROLE, STATES = 0, 4, 6, 7, 9  # the fields of an item of the cache


@functools.cache
def bus_address():
    reply = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1
    )
    return reply[0]


@functools.cache
def bus():
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        bus_address(), flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


def members(array):
    """Unpacking a whole reply takes ten times as long as picking from it."""
    return map(array.get_child_value, range(array.n_children()))


def path_of(reference):
    return reference.get_child_value(1).get_string()


class TreeChanged(Exception):
    """A widget went away while it was being read."""


@dataclass
class Entry:
    """A widget that was showing, as it was then."""

    tree: "Tree"
    parent: "Entry | None"
    index: int
    path: str
    facts: GLib.Variant

    @property
    def name(self):
        return self.facts.get_child_value(NAME).get_string()

    @property
    def role(self):
        role = self.facts.get_child_value(ROLE).get_uint32()
        return "switch" if role == SWITCH else pyatspi.Atspi.role_get_name(role)

    @property
    def child_count(self):
        return self.facts.get_child_value(CHILD_COUNT).get_int32()

    @property
    def is_focused(self):
        states = self.facts.get_child_value(STATES).get_child_value(0).get_uint32()
        return bool(states >> int(pyatspi.STATE_FOCUSED) & 1)

    def node(self):
        """The live widget, as pyatspi gives it."""
        if self.path not in self.tree.nodes:
            node = self.parent.node().getChildAtIndex(self.index)
            # GTK 4.8 leaves a stack's pages out of a list of children, though it counts them here.
            if node is not None and node.path != self.path:
                node = node.getChildAtIndex(0)
            if node is None or node.path != self.path:
                raise TreeChanged
            self.tree.nodes[self.path] = node
        return self.tree.nodes[self.path]


class Tree:
    def __init__(self, root):
        self.root = root
        self.nodes = {root.path: root}
        self.facts = {}

    def _call(self, path, interface, method):
        name, interface = self.root.app.bus_name, f"org.a11y.atspi.{interface}"
        try:
            reply = bus().call_sync(name, path, interface, method, None, None, 0, -1)
        except GLib.Error as error:
            raise TreeChanged from error
        return members(reply.get_child_value(0))

    def _fetch_facts(self):
        items = self._call("/org/a11y/atspi/cache", "Cache", "GetItems")
        self.facts = {path_of(item.get_child_value(PATH)): item for item in items}

    def _list(self, path):
        return [path_of(child) for child in self._call(path, "Accessible", "GetChildren")]

    def _discover(self, paths):
        """Asking for a widget's children is what adds them to the cache."""
        for path in paths:
            if path not in self.facts:
                self._discover(self._list(path))

    def _walk(self, parent, squares):
        paths = self._list(parent.path)
        if not all(path in self.facts for path in paths):
            self._discover(paths)
            self._fetch_facts()
        if not all(path in self.facts for path in paths):
            raise TreeChanged

        children = [Entry(self, parent, *child, self.facts[child[1]]) for child in enumerate(paths)]
        for child in children if parent.parent else reversed(children):
            yield child
            if child.child_count > 0 and parent.child_count != SQUARES:
                if squares or child.child_count != SQUARES:
                    yield from self._walk(child, squares)

    def walk(self, squares=False):
        """All that is showing, topmost window first. A board's squares come only if asked for."""
        self._fetch_facts()
        return self._walk(Entry(self, None, 0, self.root.path, self.facts[self.root.path]), squares)

"""The layout test is worth only what its probe can see, so this plants each fault."""

import tempfile
import unittest

from walker import Window

LONG = "A sentence that is far too long for the place that it was given"
ROOM = '<property name="default-width">200</property><property name="default-height">200</property>'


def widget(kind, *children, name=None, **properties):
    head = f'<object class="{kind}"' + (f' id="{name}">' if name else ">")
    settings = (f'<property name="{key}">{value}</property>' for key, value in properties.items())
    return head + "".join(settings) + "".join(children) + "</object>"


def child(inner, kind=None):
    return f'<child type="{kind}">{inner}</child>' if kind else f"<child>{inner}</child>"


def overlaid(inner):
    """An overlay makes no room for what it holds."""
    return widget("GtkOverlay", child(inner, "overlay"), overflow="hidden")


SPINNER = widget("GtkSpinner", spinning=True)
CASES = (
    (widget("GtkLabel", label=LONG, wrap=True), None),
    (widget("GtkLabel", label=LONG, ellipsize="end"), "ellipsized: GtkLabel"),
    (widget("GtkLabel", label=LONG * 2), "larger than the screen: GtkWindow"),
    (overlaid(widget("GtkLabel", label=LONG, halign="start")), "clipped: GtkLabel"),
    (
        overlaid(widget("GtkButton", halign="start", margin_start=190)),
        "out of reach: GtkButton",
    ),
    (widget("GtkScrolledWindow", child=widget("GtkButton", margin_top=900)), None),
    (widget("GtkScrolledWindow", child=widget("GtkLabel", label=LONG)), "clipped: GtkLabel"),
    (widget("GtkStack", child(SPINNER), child(widget("GtkBox"))), None),
    (widget("GtkStack", child(widget("GtkBox")), child(SPINNER)), "spinning unseen: GtkSpinner"),
    (widget("GtkBox", name="ticking"), "never at rest"),
)


class Probe(unittest.TestCase):
    def test_finds_each_planted_fault_and_no_other(self):
        window = self.enterContext(Window(self.enterContext(tempfile.TemporaryDirectory())))
        path = window.home / "sample.ui"
        for content, fault in CASES:
            sample = widget("GtkWindow", ROOM, name="window", child=content, decorated=False)
            path.write_text(f"<interface>{sample}</interface>")
            window.ask("sample", path)
            window.settle()
            found = window.faults()
            self.assertEqual(len(found), int(fault is not None), (content, found))
            self.assertTrue(all(line.startswith(fault) for line in found), (content, found))
            window.ask("dismiss")

"""Moves a handle as a mouse or a finger does."""

import time


def _centre(handle):
    handle.scroll_into_view_if_needed()
    box = handle.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(handle, dx=0, dy=0):
    x, y = _centre(handle)
    mouse = handle.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + dx, y + dy, steps=4)
    mouse.up()


def swipe(handle, dx=0, dy=0):
    """The events bear times of their own, so the finger is quick however slow the computer is."""
    (x, y), start = _centre(handle), time.time()
    screen = handle.page.context.new_cdp_session(handle.page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
        fingers = [] if kind == "touchEnd" else [{"x": x + dx * step / 4, "y": y + dy * step / 4}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": start + step / 100})
    screen.detach()

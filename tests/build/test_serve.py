"""`serve`, with what Windows does to it simulated."""

import functools
import mimetypes
import os
import runpy
import threading
import urllib.request
from unittest import mock

import pytest

from bundler.cache import files_in
from bundler.paths import DIST
from gatelab.cli import static_server


def test_every_file_of_the_site_has_its_type_whatever_the_system_says(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/wrong", None))
    site = DIST / "site"
    handler = functools.partial(static_server.QuietHandler, directory=str(site))
    with static_server.Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for suffix, file in {file.suffix: file for file in files_in(site)}.items():
            address = f"http://127.0.0.1:{server.server_port}/{file.relative_to(site).as_posix()}"
            with urllib.request.urlopen(address) as reply:
                assert reply.headers["Content-Type"] == static_server.TYPES[suffix]
        server.shutdown()


def test_a_port_that_is_in_use_is_not_shared():
    with static_server.Server(("127.0.0.1", 0), static_server.QuietHandler) as first, pytest.raises(OSError):
        static_server.Server(first.server_address, static_server.QuietHandler)
    with mock.patch.object(os, "name", "nt"):
        on_windows = runpy.run_path(static_server.__file__)["Server"]
    assert not on_windows.allow_reuse_address

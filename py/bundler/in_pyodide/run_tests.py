"""Run pytest on the runtime that students get. Arguments: wheels to install, `--`, then pytest's own."""

import gc
import os
import sys
import zipfile

gc.enable()
divider = sys.argv.index("--")
for wheel in sys.argv[1:divider]:
    zipfile.ZipFile(wheel).extractall("/tmp/test-tools")
sys.path.append("/tmp/test-tools")
os.chdir("/repo")

import pytest  # noqa: E402 - installed just above

options = ["-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
sys.exit(int(pytest.main([*options, *sys.argv[divider + 1 :]])))

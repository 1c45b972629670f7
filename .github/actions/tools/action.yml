name: Python and Node.js
description: All that build.py needs. It installs the rest itself.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.11"
    - uses: actions/setup-node@v7
      with:
        node-version: 24

name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
      - run: bash .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - name: Build, with the address of the site if Pages is on
        run: |
          url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || url=
          GATELAB_PUBLIC_URL="${url:+${url%/}/}" python3 build.py
      - run: gh release create "$GITHUB_REF_NAME" dist/gatelab.html dist/gatelab-scorm.zip --generate-notes

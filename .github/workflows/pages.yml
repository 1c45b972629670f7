name: Test and deploy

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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
      - run: bash .ci/run

  publish:
    if: github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - run: python3 build.py --with-downloads
        env:
          GATELAB_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" dist/gatelab.html dist/gatelab-scorm.zip --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  deploy:
    if: github.ref_type == 'branch'
    needs: publish
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

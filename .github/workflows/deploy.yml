# Puts the site on GitHub Pages after a build and a smoke test. The whole suite is in test.yml, and holds no site back.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: Check that Pages is on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq 'select(.build_type == "workflow").html_url') || url=
          if [ -z "$url" ]; then
            echo "::error title=GitHub Pages is off::Settings → Pages → Source에서 GitHub Actions를 고른 뒤 다시 실행해 주세요. Choose GitHub Actions under Settings → Pages → Source, then run this again."
            exit 1
          fi
          echo "GATELAB_PUBLIC_URL=${url%/}/" >> "$GITHUB_ENV"
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - name: Build, and step through a sentence in a browser
        run: |
          smoke() { python3 build.py test tests/browser/test_delivery.py -k "sub_path or usb_stick"; }
          smoke || smoke
      - run: python3 build.py --with-downloads
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deployment
        uses: actions/deploy-pages@v5

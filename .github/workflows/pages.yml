# Publishes the app. In the repository's settings, set the source of Pages to "GitHub Actions".
name: Publish the app

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: site
        uses: actions/configure-pages@v5
      - run: make app
        env:
          ADDRESS: ${{ steps.site.outputs.base_url }}
          CROCGAMES_PURE: "1" # The app needs nothing compiled.
          SERVER: ${{ vars.CROCGAMES_SERVER }}
          RELAYS: ${{ vars.CROCGAMES_RELAYS }}
          STUN: ${{ vars.CROCGAMES_STUN }}
          TURN: ${{ vars.CROCGAMES_TURN }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/app

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

#!/bin/sh
# Installs whichever of the named Debian packages' programs are missing, or says why it cannot.
set -eu
PATH=$PATH:/usr/sbin:/sbin

has() { command -v "$1" >/dev/null; }

playwright_has_chromium() {
  .venv/bin/python -c 'import os, sys, playwright.sync_api as api
with api.sync_playwright() as found: sys.exit(not os.path.exists(found.chromium.executable_path))'
}

present() {
  case $1 in
    chromium)
      has chromium || has chromium-browser || has google-chrome || has google-chrome-stable ||
        has chrome || playwright_has_chromium ;;
    postgresql) has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ;;
    nodejs) node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null ;;
    iproute2) has ip ;;
    nftables) has nft ;;
    coturn) has turnserver ;;
    webkit2gtk-driver) has WebKitWebDriver ;;
    # A Mac has typefaces for every script.
    fonts-noto-core) [ "$(uname)" = Darwin ] || fc-list -q "Noto Sans Arabic" ;;
    fonts-motoya-l-maruberi) [ "$(uname)" = Darwin ] || fc-list -q MotoyaLMaru ;;
    fonts-droid-fallback) [ "$(uname)" = Darwin ] || fc-list -q :lang=zh-cn ;;
    xvfb) has Xvfb ;;
    python3-venv) false ;;
    *) has "$1" ;;
  esac
}

from_debian() {
  has apt-get || return 1
  if [ "$(id -u)" = 0 ]; then as_root=; else as_root=sudo; fi
  echo "Installing $1"
  # Debian starts a server as it installs it, and coturn would then be open to the whole network.
  [ "$1" != coturn ] || ! has systemctl || $as_root systemctl mask --quiet coturn.service || true
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

for package; do
  present "$package" && continue
  if [ "$package" = chromium ]; then
    # Ubuntu's package of that name is only a pointer to a snap.
    { grep -qs '^ID=debian' /etc/os-release && from_debian chromium; } ||
      .venv/bin/playwright install --with-deps chromium
  elif [ "$package" = nodejs ]; then
    # Older releases of Debian and Ubuntu have one that is too old.
    { from_debian nodejs && present nodejs; } || {
      echo "This needs Node 20 or later. Install it from https://nodejs.org and try again." >&2
      exit 1
    }
  elif ! from_debian "$package"; then
    echo "This needs $package, which could not be installed here. Install it and try again." >&2
    exit 1
  fi
done

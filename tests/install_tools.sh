#!/bin/sh
# Installs whichever of the tests' programs are missing: install_tools.sh node|browsers
set -eu

has() {
  for program; do
    command -v "$program" >/dev/null && return
  done
  return 1
}

system_package() {
  has apt-get || { echo "The tests need $*. Install that, put it on PATH, and run make again." >&2; exit 1; }
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  echo "Installing $*"
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Debian has no package of it.
install_geckodriver() {
  for conda in micromamba mamba conda; do
    if has $conda; then
      $conda create --yes --quiet --prefix "$PWD/.tools" --channel conda-forge geckodriver
      return
    fi
  done
  if has brew; then
    brew install geckodriver
  else
    echo "geckodriver is not on PATH, so Selenium will download it."
  fi
}

if [ "$1" = node ]; then
  has npm || { echo "The tests need Node.js 26. Install it, put it on PATH, and run make again." >&2; exit 1; }
else
  has chromium google-chrome chrome || system_package chromium
  has firefox-esr firefox || system_package firefox-esr
  has openssl || system_package openssl
  has geckodriver || install_geckodriver
fi

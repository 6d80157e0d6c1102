#!/usr/bin/env bash
# Installs what is missing for the tests, or for "demo" or "bench", then builds.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
command -v "${THUNDERBIRD:-thunderbird}" >/dev/null || missing+=(thunderbird)
if [ "${1:-}" != demo ]; then
  [ -x /usr/lib/dovecot/imap ] || missing+=(dovecot-imapd)
  command -v pgrep >/dev/null || missing+=(procps)
  [ -x /usr/lib/dovecot/pop3 ] || missing+=(dovecot-pop3d)
fi
if [ "${1:-}" = bench ]; then
  command -v bogofilter >/dev/null || missing+=(bogofilter)
  [ -e /usr/share/dict/words ] || missing+=(wamerican)
fi

if [ ${#missing[@]} -gt 0 ]; then
  as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  if ! command -v apt-get >/dev/null || ! "${as_root[@]}" true 2>/dev/null; then
    echo "Missing programs. On Debian, run: sudo apt-get install ${missing[*]}" >&2
    exit 1
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
fi

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
npm run --silent build

#!/usr/bin/env bash
# Checks the manual page and the licences of the build named.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

complaints=$(man --warnings=w --local-file "$1/share/astragal.6.gz" 2>&1 >/dev/null)
[ -z "$complaints" ] || fail "the manual page: $complaints"

# A library that the build needs is either loaded from the system, or compiled in with its licence.
loaded=$(ldd "$1/astragal")
libraries=$(sed -n '/^ *build)/,/;;/p' "$root/scripts/packages" | grep -oP '\blib\K[a-z0-9]+(-float)?(?=\S*-dev)' | tr - _)
for library in $libraries; do
    [[ $loaded == *"lib$library.so"* ]] && continue
    holds "==== ${library/boost1/boost} ====" cat "$1/share/copyright"
done
for package in $(node -p "Object.keys(require('$root/web/package.json').dependencies).join(' ')"); do
    holds "==== $package ====" cat "$1/share/copyright"
done

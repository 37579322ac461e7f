#!/usr/bin/env bash
# Runs scripts/packages against a stand-in for apt, on a system with nothing installed.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
stand_in id 'echo 0'
stand_in dpkg-query 'exit 1'
# shellcheck disable=SC2016 # The stand-ins expand them.
{
    stand_in apt-get '[ "$1" = update ] || echo "$@" >installed'
    stand_in apt-cache 'case $* in
        *libboost-dev) echo "Version: $BOOST" ;;
        *) [ -n "$HAS_181" ] && echo "Version: 1.81.0" ;;
    esac'
}
install_on() { BOOST=$1 HAS_181=$2 PATH=$PWD:$PATH "$root/scripts/packages" build 2>said; }

# Ubuntu 22.04
if install_on 1.74.0.3 ""; then exit 1; fi
grep -q 'needs Boost 1.81 or later' said
[ ! -e installed ]

# Debian 12
install_on 1.74.0.3 yes
grep -q ' libboost1.81-dev libboost-json1.81-dev ' installed

# Debian 13 and Ubuntu 24.04
install_on 1.83.0.2 ""
grep -q ' libboost-dev libboost-json-dev ' installed

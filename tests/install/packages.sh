#!/usr/bin/env bash
# Makes the .deb and the tarball of the build named, unpacks each elsewhere, and uses it.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$1/CPackConfig.cmake" -B "$scratch/packages"

mkdir "$scratch/tarball"
tar -xf "$scratch"/packages/*.tar.gz -C "$scratch/tarball" --strip-components=1
works_under "$scratch/tarball"

command -v dpkg >/dev/null || exit 0
holds libsodium dpkg-deb --field "$scratch"/packages/*.deb Depends
dpkg-deb --extract "$scratch"/packages/*.deb "$scratch/deb"
works_under "$scratch/deb/usr"

#!/usr/bin/env bash
# Clones the checkout from a git URL, builds and installs it as the docs say, deletes the clone, and
# uses what was installed. It takes most of its objects from ccache, and its packages from npm's cache.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

# A repository of the files as they stand, so that a change is tested before it is committed.
git init --quiet --bare "$scratch/origin.git"
origin=(git -C "$root" --git-dir="$scratch/origin.git" --work-tree="$root")
"${origin[@]}" add --all
"${origin[@]}" -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --message=test

clone=$scratch/clone
git clone --quiet "file://$scratch/origin.git" "$clone"
export npm_config_prefer_offline=true
# With other flags than the build named, it would find nothing in ccache.
strict=$(sed -n 's/^CMAKE_COMPILE_WARNING_AS_ERROR:.*=//p' "$1/CMakeCache.txt")
[ -z "$strict" ] ||
    cmake -S "$clone" --preset release --log-level=WARNING -DCMAKE_COMPILE_WARNING_AS_ERROR="$strict"
plays "$clone/run"
cmake --build "$clone/build"
cmake --install "$clone/build" --prefix "$scratch/prefix" >/dev/null
rm -rf "$clone"
works_under "$scratch/prefix"

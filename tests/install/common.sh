# shellcheck shell=bash
# Sourced by each test of an installed Astragal. It leaves the test in an empty folder, with a home
# of its own.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
mkdir "$scratch/elsewhere"
cd "$scratch/elsewhere"

fail() { echo "FAILED: $*" >&2 && exit 1; }

# holds TEXT COMMAND...: the command succeeds, and prints that text.
holds() {
    local printed
    printed=$("${@:2}") || fail "${*:2} exited with $?"
    [[ $printed == *"$1"* ]] || fail "${*:2} did not print '$1', but: ${printed:0:500}"
}

get() { curl --silent --show-error --fail --noproxy '*' --max-time 60 "$@"; }

# plays PROGRAM: a whole game, which is saved and opens again.
plays() {
    rm -f game.jsonl
    "$1" play crossroads --seed 217 --save game.jsonl >/dev/null
    holds "ended in turn" "$1" check game.jsonl
}

# serves PROGRAM FOLDER [VARIABLE=VALUE]: the page and all that it names, and a game, which is kept
# in that folder.
serves() {
    local line origin key assets asset
    exec {output}< <(exec env -i HOME="$scratch/home" "${@:3}" "$1" serve --port 0)
    server=$!
    read -r -t 60 -u "$output" line || fail "$1 serve printed no address"
    origin=${line#Open } key=${line#*#host=}
    origin=${origin%/#*}

    assets=$(get "$origin/" | grep -o '/assets/[^"]*') || fail "the page names no script"
    for asset in $assets; do get --output /dev/null "$origin$asset"; done
    rm -f "$2"/*.jsonl
    get --output /dev/null --header "Authorization: Bearer $key" \
        --json '{"scenario": "crossroads", "mode": "computer"}' "$origin/api/games"
    holds "a save of" "$1" check "$2"/*.jsonl

    kill "$server"
    wait "$server" || true
    server=
}

# works_under PREFIX: everything is installed there, and the program needs nothing else.
works_under() {
    local program=$1/bin/astragal file
    for file in bash-completion/completions/astragal fish/vendor_completions.d/astragal.fish \
        zsh/{site-functions,vendor-completions}/_astragal doc/astragal/docs/guide.md; do
        [ -s "$1/share/$file" ] || fail "$1 has no share/$file"
    done
    holds "--players KIND,KIND" env MANWIDTH=100 man --manpath "$1/share/man" astragal
    holds "SIL OPEN FONT LICENSE" cat "$1/share/doc/astragal/copyright"
    if grep -qaF "$root/" "$program"; then fail "the program names the checkout"; fi

    plays "$program"
    serves "$program" "$scratch/home/.local/share/astragal/games"
    serves "$program" "$scratch/data/astragal/games" XDG_DATA_HOME="$scratch/data"
}

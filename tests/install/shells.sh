#!/usr/bin/env bash
# Presses Tab in bash, zsh and fish, with the program of the build named.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
export PATH=$1:$PATH HOME=$scratch TERM=dumb scripts=$root/packaging/completion
unset XDG_CONFIG_HOME XDG_DATA_HOME
touch our-club.toml

# at_terminal SHELL SETUP LINE: types the line and a Tab, and has the shell echo what it became.
at_terminal() {
    # shellcheck disable=SC2016 # zsh expands them.
    timeout 60 zsh -fc 'zmodload zsh/zpty
        zpty shell $1
        zpty -w shell "$2; PS1=ready\$((1+1))"
        zpty -r shell seen "*ready2*"
        zpty -w shell "$3"$'\''\t\C-aecho became$((1+1)) '\''
        zpty -r shell seen "*became2*ready2*"
        print -r -- "${seen##*became2}"' - "$@"
}
# shellcheck disable=SC2016 # The shell under test expands it.
in_bash() { at_terminal "bash --norc" '. /usr/share/bash-completion/bash_completion; . "$scripts/astragal.bash"' "$1"; }
# shellcheck disable=SC2016
in_zsh() { TERM=xterm at_terminal "zsh -f" 'bindkey -e; fpath+=$scripts; autoload compinit; compinit -u' "$1"; }
# shellcheck disable=SC2016
in_fish() { echo "${1% *} $(fish -c 'source $scripts/astragal.fish; complete -C $argv[1]' "$1")"; }

for shell in in_bash in_zsh in_fish; do
    holds "astragal matchups" $shell "astragal matc"
    holds "fight attacker=warband" $shell "astragal odds hail-caesar fight attacker=warb"
    holds "--players search:1,drill" $shell "astragal play tyre --players search:1,dr"
    holds "--house our-club.toml" $shell "astragal play tyre --house our"
done

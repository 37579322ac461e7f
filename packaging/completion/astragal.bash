# shellcheck shell=bash
# Completion for bash, with bash-completion. The program itself says what may come next.
_astragal() {
    # shellcheck disable=SC2034 # _init_completion sets all four.
    local cur prev words cword offer
    _init_completion -n =: || return
    # Bash replaces only what follows the last = or :.
    local kept=${cur%"${cur##*[=:]}"}
    while IFS= read -r offer; do
        if [ "$offer" = :files ]; then _filedir; else COMPREPLY+=("${offer#"$kept"}"); fi
    done < <("$1" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
    if [[ ${COMPREPLY[0]-} == *= ]]; then compopt -o nospace; fi
}
complete -F _astragal astragal

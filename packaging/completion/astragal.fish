# Completion for fish. The program itself says what may come next.
function __astragal_offers
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l begun (commandline --current-token --cut-at-cursor)
    for offer in ($words[1] --complete $words[2..] "$begun" 2>/dev/null)
        if test "$offer" = :files
            __fish_complete_path "$begun"
        else
            printf '%s\n' $offer
        end
    end
end

complete --command astragal --no-files --arguments '(__astragal_offers)'

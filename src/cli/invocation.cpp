#include "cli/invocation.hpp"

#include "base/names.hpp"
#include "formats/toml.hpp"
#include "platform/paths.hpp"
#include "platform/read_file.hpp"
#include "session/seed.hpp"

namespace astragal {

std::span<const Flag> all_flags() {
    static const std::vector<Flag> flags{
        {"--dice", "LIST", "the faces that you rolled, in order: \"3 5 1\""},
        {"--ask", "", "ask for each handful of dice as it falls due"},
        {"--seed", "N", "make the dice repeatable"},
        {"--sample", "N", "estimate from N rolls, with 95% intervals"},
        {"--sample", "N", "estimate from N rolls each pair that is slow to solve", "matchups"},
        {"--together", "OUTCOME,OUTCOME", "give the chance of each pair of their values"},
        {"--players", "KIND,KIND",
         "random, drill, search:1 to search:3, or to play, human; one for each side"},
        {"--save", "FILE", "record the game in a new file"},
        {"--games", "N", "how many games to play (default 1000; in a study with search, 100)"},
        {"--precision", "POINTS",
         "play until the intervals are this narrow, or --games is reached"},
        {"--worth", "", "play the games again without each unit, to find what it is worth"},
        {"--other-house", "FILE", "house rules for the second of the two, in place of --house"},
        {"--report", "FILE", "write the findings as one HTML page, with charts"},
        {"--replays", "FOLDER", "save a typical game and the extreme ones in a new folder"},
        {"--games", "FOLDER", "where to keep games (default: in your data folder)", "serve"},
        {"--games", "FOLDER", "where the games are, if serve was given --games", "backup"},
        {"--games", "FOLDER", "where the games are, if serve was given --games", "restore"},
        {"--open", "",
         "open the page in your browser, even if these games are being served already"},
        {"--port", "N", "the port to listen on (default 8217; 0 takes a free one)"},
        {"--listen", "ADDRESS", "0.0.0.0 lets other machines connect (default 127.0.0.1)"},
        {"--public-url", "URL", "the address of a tunnel or proxy, to accept and to put in links"},
        {"--threads", "N", "how many threads share the work (default: one for each core)"},
        {"--tally", "", "count the times that each rule took effect"},
        {"--army", "ARMY", "let attacker=NAME, and the like, name one of its units"},
        {"--enemy", "ARMY", "the army of the defender or target, if that is another"},
        {"--rules", "RULESET", "the rules that a spreadsheet is for"},
        {"--encoding", "NAME", "that of a file which is not UTF-8: windows-1252, utf-16"},
        {"--sheet", "NAME", "the sheet of a workbook, or the table of a page, to read"},
        {"--column", "HEADING=KEY", "say what a sheet's column is, or with no KEY leave it out", "",
         true},
        {"--enforce", "", "give an army's units those unenforced rules that Astragal has"},
        {"--recover", "SHARE", "the losses that come back: none (default), half, 40%, 2/3 or all"},
        {"--template", "", "print a spreadsheet to start from"},
        {"--data", "", "print the rule set's numbers as a house-rule file"},
        {"--csv", "", "print a row for each pair or game, for a spreadsheet"},
        {"--house", "FILE", "lay house rules over the rule set's numbers"},
        {"--keep", "", "add FILE to the library, under the name of the file"},
        {"--library", "FOLDER", "where the library is, if serve was given --games"},
        {"--json", "", "print one JSON object and nothing else"},
        {"--help", "", "explain a command or a procedure"},
        {"--version", "", "print the version"},
    };
    return flags;
}

std::optional<std::string> Invocation::value(const std::string& flag) const {
    const auto found = flags.find(flag);
    return found == flags.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Invocation::values(const std::string& flag) const {
    std::vector<std::string> given;
    for (auto [each, end] = flags.equal_range(flag); each != end; ++each)
        given.push_back(each->second);
    return given;
}

std::optional<std::int64_t> Invocation::number(const std::string& flag, std::int64_t least,
                                               std::int64_t most) const {
    const auto text = value(flag);
    if (!text) return std::nullopt;
    return refused_at(flag, [&] { return parse_integer(*text, least, most); });
}

std::optional<std::int64_t> Invocation::rolls_to_sample() const {
    constexpr std::int64_t most_rolls = 1'000'000'000;
    return number("--sample", 1, most_rolls);
}

std::uint64_t Invocation::seed() const {
    if (const auto text = value("--seed"))
        return refused_at("--seed", [&] { return parse_seed(*text); });
    return fresh_seed();
}

std::filesystem::path Invocation::games_folder(const std::string& flag) const {
    const auto folder = value(flag);
    return folder ? to_path(*folder) : data_folder() / "games";
}

std::optional<Tree> Invocation::house_rules(const std::string& flag) const {
    const auto path = value(flag);
    if (!path) return std::nullopt;
    return parse_toml(read_file(*path, 1));
}

}  // namespace astragal

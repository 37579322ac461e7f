#include "cli/invocation.hpp"

#include "base/names.hpp"
#include "formats/toml.hpp"
#include "session/seed.hpp"

namespace astragal {

std::span<const Flag> all_flags() {
    static const std::vector<Flag> flags{
        {"--dice", "LIST", "the faces that you rolled, in order: \"3 5 1\""},
        {"--ask", "", "ask for each handful of dice as it falls due"},
        {"--seed", "N", "make the dice repeatable"},
        {"--sample", "N", "estimate from N rolls, with 95% intervals"},
        {"--players", "KIND,KIND", "human, random or drill, in the scenario's order of sides"},
        {"--save", "FILE", "record the game in a new file"},
        {"--games", "N", "how many games to play (default 1000)"},
        {"--games", "FOLDER", "where to keep games (default ~/.local/share/astragal/games)",
         "serve"},
        {"--port", "N", "the port to listen on (default 8217; 0 takes a free one)"},
        {"--listen", "ADDRESS", "0.0.0.0 lets other machines connect (default 127.0.0.1)"},
        {"--public-url", "URL", "the address of a tunnel or proxy, to accept and to put in links"},
        {"--threads", "N", "how many threads play them (default: one for each core)"},
        {"--tally", "", "count the times that each rule took effect"},
        {"--data", "", "print the rule set's numbers as a house-rule file"},
        {"--csv", "", "print a row for each pair, for a spreadsheet"},
        {"--house", "FILE", "lay house rules over the rule set's numbers"},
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

std::optional<std::int64_t> Invocation::number(const std::string& flag, std::int64_t least,
                                               std::int64_t most) const {
    const auto text = value(flag);
    if (!text) return std::nullopt;
    return refused_at(flag, [&] { return parse_integer(*text, least, most); });
}

std::uint64_t Invocation::seed() const {
    if (const auto text = value("--seed"))
        return refused_at("--seed", [&] { return parse_seed(*text); });
    return fresh_seed();
}

std::optional<Tree> Invocation::house_rules() const {
    const auto path = value("--house");
    if (!path) return std::nullopt;
    return parse_toml(read_file(*path));
}

}  // namespace astragal

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/print.hpp"
#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

struct Verdict {
    std::string kind;
    std::string summary;
};

/// House rules need not name their rule set. They are good if any takes them, and otherwise have
/// the problems that the nearest fit finds.
Verdict check_house_rules(Tree file) {
    const RuleSet* named = take_heading(file);
    std::vector<std::string> complaints;
    for (const RuleSet& set : named != nullptr ? std::span(named, 1) : rule_sets()) {
        try {
            const Rulebook book(set, {file});
            return {"house-rules", fmt::format("house rules for {}", set.name)};
        } catch (const InputError& error) {
            complaints.emplace_back(error.what());
        }
    }
    const auto strangeness = [](const std::string& complaint) {
        return std::pair(std::ranges::count(complaint, '\n'), complaint.find("unknown key") + 1);
    };
    throw InputError(std::ranges::min(complaints, {}, strangeness));
}

Verdict check(const Invocation& call, Console& console) {
    Source source = find_source(call.words.front());
    if (is_save(source)) {
        const LoadedSave loaded = open_save(source, call, console);
        const Game& game = loaded.session.game();
        return {"save",
                fmt::format("a save of {}, {} turn {}", game.scenario().title,
                            game.progress().over ? "ended in" : "at", game.progress().turn)};
    }
    const Tree file = parse_toml(source);
    if (file.keys().empty()) refuse("{}: there is nothing in the file", source.name);
    if (!file.find("sides") && !file.find("table") && !file.find("title")) {
        if (call.has("--house")) refuse("--house goes with a scenario; check each file by itself");
        return check_house_rules(file);
    }
    const Opening opening = open_scenario(std::move(source), call.house_rules());
    return {"scenario", fmt::format("the scenario {}, for {}, with {} units",
                                    opening.game->scenario().title, opening.book.set().name,
                                    opening.game->picture(std::nullopt).pieces.size())};
}

}  // namespace

void check_command(const Invocation& call, Console& console) {
    const Verdict verdict = check(call, console);
    if (call.has("--json")) {
        print_json(console.out,
                   {{"ok", true}, {"kind", verdict.kind}, {"summary", verdict.summary}});
    } else {
        *console.out.stream << fmt::format("{}: no problems; it is {}.\n", call.words.front(),
                                           verdict.summary);
    }
}

}  // namespace astragal

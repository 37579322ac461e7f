#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/print.hpp"
#include "formats/toml.hpp"
#include "platform/read_file.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

struct Verdict {
    std::string kind;
    std::string summary;
    std::vector<LimitStanding> limits{};
};

/// How many of the file's keys, at any depth, the data has in the same place.
int keys_shared(const Tree& file, const Tree& data) {
    const auto* table = file.as<Tree::Table>();
    if (table == nullptr) return 0;
    int shared = 0;
    for (const auto& [key, entry] : *table) {
        if (const Tree* known = data.find(key)) shared += 1 + keys_shared(entry, *known);
    }
    return shared;
}

/// How many of its values are among `words`.
int words_shared(const Tree& tree, std::span<const std::string> words) {
    const auto* word = tree.as<std::string>();
    int shared = word != nullptr && find_name(*word, words) ? 1 : 0;
    if (const auto* list = tree.as<Tree::List>()) {
        for (const Tree& item : *list) shared += words_shared(item, words);
    }
    if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& entry : *table) shared += words_shared(entry.second, words);
    }
    return shared;
}

/// A club's own rules and types have keys of its own, so only their values tell whose they are.
int fit_of(const Tree& file, const Rulebook& book) {
    const Tree* troops = book.data().find("troops");
    std::vector<std::string> words =
        troops != nullptr ? troops->keys() : std::vector<std::string>{};
    const Vocabulary& vocabulary = book.rules().special_rules().vocabulary();
    const auto name = [](const auto& each) { return each.term.name; };
    std::ranges::transform(vocabulary.rolls, std::back_inserter(words), name);
    std::ranges::transform(vocabulary.conditions, std::back_inserter(words), name);
    return keys_shared(file, book.data()) + words_shared(file, words);
}

/// House rules need not name their rule set. They are good if any takes them, and otherwise have
/// the problems found by the one that knows most of their words.
Verdict check_house_rules(Tree file) {
    const RuleSet* named = take_heading(file);
    std::string complaint;
    int best_fit = -1;
    for (const RuleSet& set : named != nullptr ? std::span(named, 1) : rule_sets()) {
        try {
            const Rulebook book(set, {file});
            return {"house-rules", fmt::format("house rules for {}", set.name)};
        } catch (const InputError& error) {
            const int fit = fit_of(file, Rulebook(set));
            if (fit > best_fit) complaint = error.what();
            best_fit = std::max(fit, best_fit);
        }
    }
    throw InputError(complaint);
}

Verdict check_listed_army(const ArmyFile& file, const Invocation& call) {
    const Rulebook book = rulebook_for(call, *file.set, {&file, 1});
    const ListedArmy army = read_army_or_list(file, book);
    if (army.units.empty())
        return {"list", fmt::format("the list {}, for {}", army.name, file.set->name)};
    return {"army",
            fmt::format("the army {}, for {}, with {}", army.name, file.set->name,
                        Count{std::ssize(army.units), "unit"}),
            standings_of(army, book)};
}

/// A save is JSON, as a roster may be.
bool is_a_list_and_no_save(const std::string& path) {
    if (canonical(extension_of(path)) != ".json") return is_army_list(path);
    constexpr std::size_t opening = 40;
    return find_source(path).text.find(R"("roster")") < opening;
}

Verdict check(const Invocation& call, Console& console) {
    const std::string& word = call.words.front();
    if (is_a_list_and_no_save(word) || side_named_in(word))
        return check_listed_army(find_army(word), call);
    Source source = find_source(word);
    if (is_save(source)) {
        const LoadedSave loaded = open_save(source, call, console);
        const Game& game = loaded.session.game();
        return {"save",
                fmt::format("a save of {}, {} turn {}", game.scenario().title,
                            game.progress().over ? "ended in" : "at", game.progress().turn)};
    }
    const Tree file = parse_toml(source);
    if (is_army(file)) return check_listed_army(army_in(source), call);
    if (!file.find("sides") && !file.find("table") && !file.find("title")) {
        if (call.has("--house")) refuse("--house goes with a scenario; check each file by itself");
        if (file.keys().empty()) refuse("{}: there is nothing in the file", source.name);
        return check_house_rules(file);
    }
    const Opening opening = open_scenario(std::move(source), call.house_rules());
    const auto units =
        std::ranges::count_if(opening.game->picture(std::nullopt).entries,
                              [](const auto& entry) { return !is_work(entry.emblem); });
    return {"scenario",
            fmt::format("the scenario {}, for {}, with {} units", opening.game->scenario().title,
                        opening.book.set().name, units)};
}

}  // namespace

void check_command(const Invocation& call, Console& console) {
    const Verdict verdict = check(call, console);
    if (call.has("--json")) {
        boost::json::object report{
            {"ok", true}, {"kind", verdict.kind}, {"summary", verdict.summary}};
        boost::json::array limits;
        for (const LimitStanding& limit : verdict.limits)
            limits.push_back(
                {{"text", limit.text}, {"count", limit.count}, {"isKept", limit.is_kept}});
        if (!limits.empty()) report.emplace("limits", std::move(limits));
        print_json(console.out, report);
        return;
    }
    *console.out.stream << fmt::format("{}: no problems; it is {}.\n", call.words.front(),
                                       verdict.summary);
    for (const LimitStanding& limit : verdict.limits) print_wrapped(console.out, limit.line());
}

}  // namespace astragal

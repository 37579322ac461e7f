#include "formats/scenario_file.hpp"

#include "formats/shipped.hpp"
#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

std::vector<ShippedScenario> shipped_in(std::string_view kind) {
    std::vector<ShippedScenario> scenarios;
    for (const RuleSet& set : rule_sets()) {
        const std::string folder = fmt::format("{}/{}/", set.name, kind);
        for (const ShippedFile& file : shipped_files()) {
            if (!file.path.starts_with(folder)) continue;
            scenarios.push_back({stem_of(file.path), file.path});
        }
    }
    return scenarios;
}

}  // namespace

std::vector<ShippedScenario> shipped_scenarios() {
    return shipped_in("scenarios");
}

std::vector<ShippedScenario> shipped_saves() {
    return shipped_in("saves");
}

std::vector<ShippedScenario> shipped_lists() {
    return shipped_in("lists");
}

Opening open_scenario(Source scenario, std::optional<Tree> house, Venue venue) {
    Tree file = parse_toml(scenario);
    return open_parsed(std::move(scenario), std::move(file), std::move(house), venue);
}

Opening open_parsed(Source scenario, Tree file, std::optional<Tree> house, Venue venue) {
    const RuleSet* set = take_heading(file);
    if (set == nullptr) {
        refuse("{}: a scenario must name its rule set at the top, as in rules = \"{}\"",
               scenario.name, rule_sets().front().name);
    }
    if (file.find("units") != nullptr && file.find("sides") == nullptr) {
        refuse("{}: this is an army; make a scenario of two with `astragal battle`", scenario.name);
    }
    std::vector<Tree> house_rules;
    if (auto own = file.take("house")) house_rules.push_back(std::move(*own));
    if (house) house_rules.push_back(std::move(*house));
    Rulebook book(*set, std::move(house_rules));
    std::unique_ptr<Game> game =
        venue == Venue::table ? book.rules().set_up_umpired(file) : book.rules().set_up(file);
    book.yield_to(game->scenario());
    return {std::move(scenario), std::move(book), std::move(game), venue};
}

}  // namespace astragal

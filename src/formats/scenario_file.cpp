#include "formats/scenario_file.hpp"

#include <filesystem>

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
            scenarios.push_back({std::filesystem::path(file.path).stem(), file.path});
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

bool is_path(const std::string& word) {
    std::error_code unreadable;
    return word.find_first_of("./") != std::string::npos ||
           std::filesystem::exists(word, unreadable);
}

Source find_source(const std::string& name_or_path) {
    std::vector<ShippedScenario> shipped = shipped_scenarios();
    std::ranges::move(shipped_saves(), std::back_inserter(shipped));
    const auto is_named = [&](const auto& each) { return same_name(each.name, name_or_path); };
    if (is_path(name_or_path) && std::ranges::none_of(shipped, is_named))
        return read_file(name_or_path);
    return shipped_source(choose_named("scenario or file", name_or_path, shipped).path);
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

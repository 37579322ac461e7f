#include "engine/wire/forms.hpp"

#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"
#include "session/seed.hpp"

namespace astragal {

Source scenario_in(const protocol::ScenarioSource& scenario) {
    if (const auto* file = std::get_if<protocol::TextFile>(&scenario)) return source_of(*file);
    return shipped_source(
        choose_named("scenario", std::get<std::string>(scenario), shipped_scenarios()).path);
}

std::optional<Tree> house_in(const std::optional<protocol::TextFile>& file) {
    return file ? std::optional(parse_toml(source_of(*file))) : std::nullopt;
}

const Rulebook& shipped_rulebook(const RuleSet& set) {
    static const std::vector<Rulebook> books(rule_sets().begin(), rule_sets().end());
    return books.at(static_cast<std::size_t>(&set - rule_sets().data()));
}

Rulebook rulebook_in(const RuleSet& set, const std::optional<protocol::TextFile>& house) {
    return house ? Rulebook(set, {*house_in(house)}) : shipped_rulebook(set);
}

Situation situation_in(const protocol::Call& call, const Rulebook& book) {
    return book.rules().situation(call.procedure, call.arguments);
}

std::uint64_t seed_in(const std::optional<std::string>& seed) {
    return seed ? refused_at("seed", [&] { return parse_seed(*seed); }) : fresh_seed();
}

}  // namespace astragal

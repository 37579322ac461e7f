#include "engine/wire/forms.hpp"

#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"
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

std::uint64_t seed_in(const std::optional<std::string>& seed) {
    return seed ? refused_at("seed", [&] { return parse_seed(*seed); }) : fresh_seed();
}

}  // namespace astragal

#pragma once

#include "formats/rulebook.hpp"
#include "protocol/host.hpp"
#include "protocol/reference.hpp"

// What the forms of several routes share.

namespace astragal {

inline Source source_of(const protocol::TextFile& file) {
    return {file.name, file.text};
}

/// A name is never taken for a path, since the host may be at another machine.
Source scenario_in(const protocol::ScenarioSource& scenario);
std::optional<Tree> house_in(const std::optional<protocol::TextFile>& file);
/// As published, with no house rules.
const Rulebook& shipped_rulebook(const RuleSet& set);
Rulebook rulebook_in(const RuleSet& set, const std::optional<protocol::TextFile>& house);
Situation situation_in(const protocol::Call& call, const Rulebook& book);
/// A new one, unless one is given.
std::uint64_t seed_in(const std::optional<std::string>& seed);

/// A key that this route needs, though others that take the same body do not.
template <class T>
const T& needed(const std::optional<T>& value, std::string_view key) {
    if (!value) refuse("{} is missing", key);
    return *value;
}

}  // namespace astragal

#pragma once

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/rulebook.hpp"
#include "rules/hail_caesar/skirmish.hpp"

namespace astragal::hail_caesar {

/// The handfuls in the order that they are asked for, whoever rolls. The rest fall as `is_high`.
class Resolved final : public Dice {
public:
    /// A handful is its faces, or how many are hits or saves, as "=3".
    Resolved(const std::string& call, std::vector<std::string> handfuls)
        : handfuls_(std::move(handfuls)) {
        static const std::vector<Procedure> procedures =
            Rulebook(find_rule_set("hail-caesar")).rules().procedures();
        const auto words = split(call);
        const Situation situation =
            std::ranges::find(procedures, words.front(), &Procedure::name)
                ->with(std::vector<std::string>(words.begin() + 1, words.end()));
        Log log(steps_);
        const Values values = situation.run(*this, log);
        test::require(asked_.size() >= handfuls_.size(), "a handful was not asked for");
        for (std::size_t at = 0; const Outcome& outcome : situation.outcomes)
            outcomes_[outcome.name] = outcome.spell(values[at++]);
    }

    /// "6@3 2d6": six dice needing 3+, then a total.
    [[nodiscard]] std::string dice() const { return fmt::format("{}", fmt::join(asked_, " ")); }
    [[nodiscard]] const std::vector<Event>& steps() const { return steps_; }
    /// The values of the outcomes named.
    std::string operator[](const std::string& names) const {
        std::vector<std::string> values;
        for (const auto name : split(names)) values.push_back(outcomes_.at(std::string(name)));
        return fmt::format("{}", fmt::join(values, " "));
    }

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        const std::string given = asked_.size() < handfuls_.size() ? handfuls_[asked_.size()] : "";
        asked_.push_back(roll.is_total() ? fmt::format("{}d6", roll.count)
                                         : fmt::format("{}@{}", roll.count, roll.target));
        faces.assign(static_cast<std::size_t>(roll.count), is_high(roll) ? 6 : 1);
        if (given.starts_with('=')) {
            const int successes = std::stoi(given.substr(1));
            test::require(successes <= roll.count && !roll.is_total(), given + ": " + roll.text());
            std::fill_n(faces.begin(), successes, std::max(roll.target, 5));
        } else if (!given.empty()) {
            test::require(given.size() == faces.size(), given + ": " + roll.text());
            std::ranges::transform(given, faces.begin(), [](char face) { return face - '0'; });
        }
        return roll.read(faces);
    }

    std::vector<std::string> handfuls_;
    std::vector<std::string> asked_;
    std::vector<Event> steps_;
    std::map<std::string, std::string> outcomes_;
};

inline Resolved resolve(const std::string& call, const std::string& handfuls = "") {
    const auto words = split(handfuls);
    return {call, {words.begin(), words.end()}};
}

}  // namespace astragal::hail_caesar

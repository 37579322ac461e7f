#pragma once

#include "armies/listed.hpp"
#include "formats/toml.hpp"

namespace astragal::test {

/// An army's file, read under its own rules and any `house` rules. Its `text` begins on line 2.
struct WrittenArmy {
    explicit WrittenArmy(const std::string& text, const std::string& rules = "hail-caesar",
                         const std::string& house = "")
        : file(army_in({"army.toml", fmt::format("rules = \"{}\"\n{}", rules, text)})),
          book(rulebook_with(*file.set, {&file, 1}, parse_toml({"house.toml", house}))),
          army(muster_army(file, book)) {}

    /// One of the first unit's values.
    [[nodiscard]] std::string value(std::string_view key) const {
        return inline_toml(*army.units.front().values.find(key));
    }

    ArmyFile file;
    Rulebook book;
    ListedArmy army;
};

/// Why it is refused, or "accepted".
inline std::string refusal_of_army(const std::string& text,
                                   const std::string& rules = "hail-caesar") try {
    const WrittenArmy written(text, rules);
    return "accepted";
} catch (const InputError& refusal) {
    return refusal.what();
}

}  // namespace astragal::test

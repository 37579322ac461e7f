#pragma once

#include <map>
#include <optional>
#include <span>

#include "base/enums.hpp"
#include "geometry/inches.hpp"

namespace astragal {

/// The kinds of parameter and outcome. Each is held as an int, except a name, which is only for
/// the working and is never an outcome.
enum class ValueKind : std::uint8_t { number, flag, choice, length, name };
BOOST_DESCRIBE_ENUM(ValueKind, number, flag, choice, length, name)

/// Declared once: help, checking and forms all come from this.
struct Parameter {
    std::string name;
    std::string help;
    ValueKind kind = ValueKind::number;
    int least = 0;
    int most = 0;
    std::vector<std::string> choices{};
    bool required = true;
    std::optional<std::string> fallback{};  ///< As a user would type it.
    /// Above 0, it takes a list of up to this many choices, split by commas.
    int most_items = 0;
    /// Other spellings of choices, each with the choice that it stands for.
    std::vector<std::pair<std::string, std::string>> aliases{};
    /// False for one that repeats another under a new prefix; the procedure's notes cover those.
    bool is_listed = true;
    std::optional<RuleId> limited_by{};  ///< The rule to name when it is out of range.
    std::string also{};                  ///< Another name for it.

    /// What it takes, for people: "1 to 1000", "front|flank|rear".
    [[nodiscard]] std::string values() const;
};

/// The checked values of those parameters that were given. A FactList knows what is usual for the
/// rest.
class Arguments {
public:
    /// Reads `name=value` words. Refuses any that is unknown, repeated, missing or out of range.
    Arguments(std::span<const Parameter> parameters, std::span<const std::string> words);

    [[nodiscard]] bool is_given(std::string_view name) const { return find(name) != nullptr; }

    // Each of these gives nothing for a parameter that was left out.

    [[nodiscard]] std::optional<std::string_view> text(std::string_view name) const;
    [[nodiscard]] std::optional<int> number(std::string_view name) const;
    [[nodiscard]] std::optional<std::vector<int>> list(std::string_view name) const;

    template <class Enum>
    [[nodiscard]] std::optional<Enum> choice(std::string_view name) const {
        const std::optional<int> place = number(name);
        return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
    }

    /// A parameter that the user gave whose name starts with `prefix`.
    [[nodiscard]] std::optional<std::string> first_given_under(std::string_view prefix) const;

private:
    struct Given {
        std::string name;
        std::vector<int> values{};
        std::string text{};  ///< In place of values, for a `ValueKind::name`.
    };

    [[nodiscard]] const Given* find(std::string_view name) const;

    std::vector<Given> given_;
};

}  // namespace astragal

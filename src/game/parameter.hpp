#pragma once

#include <map>
#include <optional>
#include <span>

#include "base/enums.hpp"
#include "geometry/inches.hpp"

namespace astragal {

/// The kinds of parameter and outcome. A value of any kind is held as an int.
enum class ValueKind : std::uint8_t { number, flag, choice, length };
BOOST_DESCRIBE_ENUM(ValueKind, number, flag, choice, length)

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

    static Parameter number(std::string name, std::string help, int least, int most);
    static Parameter flag(std::string name, std::string help, bool fallback = false);
    static Parameter choice(std::string name, std::string help, std::vector<std::string> choices);
    static Parameter length(std::string name, std::string help);

    [[nodiscard]] Parameter by_default(std::string value) &&;
    [[nodiscard]] Parameter optional() &&;

    /// What it takes, for people: "1 to 1000", "front|flank|rear".
    [[nodiscard]] std::string values() const;
};

/// Checked values for a procedure's parameters.
class Arguments {
public:
    /// Reads `name=value` words. Refuses any that is unknown, repeated, missing or out of range.
    Arguments(std::span<const Parameter> parameters, std::span<const std::string> words);

    [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
    [[nodiscard]] int number(const std::string& name) const { return values_.at(name); }
    [[nodiscard]] bool flag(const std::string& name) const { return number(name) != 0; }
    [[nodiscard]] Inches length(const std::string& name) const { return {number(name)}; }

    template <class Choice = std::size_t>
    [[nodiscard]] Choice choice(const std::string& name) const {
        return static_cast<Choice>(number(name));
    }

private:
    std::map<std::string, int> values_;
};

}  // namespace astragal

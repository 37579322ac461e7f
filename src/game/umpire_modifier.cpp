#include "game/umpire_modifier.hpp"

#include <fmt/format.h>

namespace astragal {

void UmpireModifier::describe(FactList facts, std::string_view to,
                              std::optional<std::string_view> also_under, int most) {
    const auto also = [&](std::string_view name) {
        if (also_under) facts.also(path_to(*also_under, name));
    };
    const std::string help =
        facts.is_making_form() ? fmt::format("what the umpire adds {}", to) : "";
    facts.number("modifier", value, help, {-most, most}, 0);
    also("modifier");
    std::string_view reason;
    facts.text("reason", reason, "why the umpire adds it, for the log");
    also("reason");
    if (!reason.empty()) why = fmt::format("umpire: {}", reason);
}

}  // namespace astragal

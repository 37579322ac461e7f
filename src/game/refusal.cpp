#include "game/refusal.hpp"

#include <fmt/format.h>

namespace astragal {

std::string Refusal::explain(std::string_view unit_name, std::string_view other_name) const {
    // A near miss must not read as 6" against a limit of 6".
    const bool is_close = measured.text() == limit.text();
    const std::string exact = is_close ? Decimal{measured.ticks}.text() + '"' : measured.text();
    const std::string reason =
        fmt::format(fmt::runtime(text), fmt::arg("unit", unit_name), fmt::arg("other", other_name),
                    fmt::arg("measured", exact), fmt::arg("limit", limit.text()));
    return fmt::format("{} ({})", reason, rule.text());
}

std::string Refusal::explain(UnitId unit, const UnitNames& names) const {
    return explain(names.label(subject.value_or(unit)), names.label(other));
}

void Refusal::raise(UnitId unit, const UnitNames& names) const {
    throw InputError(explain(unit, names));
}

}  // namespace astragal

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/hail_caesar/actions/charge.hpp"
#include "rules/hail_caesar/screen/orders.hpp"

namespace astragal::hail_caesar {
namespace {

const DivisionMuster* division_called(const Battle& battle, std::string_view word) {
    for (const UnitId id : battle.setup().names.called(word)) {
        if (battle.setup().musters[id].side == battle.deciding()) return nullptr;
    }
    const std::string letters = bare_letters(word);
    for (const Side side : {battle.deciding(), opponent(battle.deciding())}) {
        for (const DivisionId id : battle.setup().commands[side]) {
            if (bare_letters(battle.muster(id).name) == letters) return &battle.muster(id);
        }
    }
    return nullptr;
}

/// With none that can, they are all given, so that the order is refused for its true reason.
std::vector<UnitId> able_units(const Battle& battle, const DivisionMuster& division,
                               bool is_charge) {
    std::vector<UnitId> able = division.units;
    std::erase_if(able, [&](UnitId id) {
        return why_not_ready(battle.forces(), id) ||
               (is_charge ? why_no_charge(battle.forces(), id)
                          : why_not_that(battle, id, Advance{}));
    });
    return able.empty() ? division.units : able;
}

}  // namespace

std::string spelled_out(const Battle& battle, std::string_view text) {
    std::vector<std::string_view> words = split(text);
    if (words.size() < 2) return std::string(text);
    const bool is_charge = same_name(words.front(), Charge::verb);
    if (!is_charge && !same_name(words.front(), Advance::verb)) return std::string(text);

    std::vector<std::string_view> units;
    for (const std::string_view name : split(words[1], ",")) {
        if (const DivisionMuster* division = division_called(battle, name)) {
            for (const UnitId id : able_units(battle, *division, is_charge))
                units.emplace_back(battle.setup().names.handle(id));
        } else {
            units.push_back(name);
        }
    }
    const std::string list =
        fmt::format("{}{}", fmt::join(units, ","), words[1].ends_with(',') ? "," : "");
    words[1] = list;
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace astragal::hail_caesar

#include "rules/hail_caesar/model/forces.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal::hail_caesar {
namespace {

bool is_support_in(const Forces& forces, const Contact& contact, UnitId id) {
    const bool is_attackers = forces.side_of(id) == forces.side_of(contact.attacker);
    return forces.neighbours.is_support_of(id, is_attackers ? contact.attacker : contact.defender);
}

}  // namespace

std::string Forces::handles(std::span<const UnitId> units) const {
    std::vector<std::string_view> words;
    words.reserve(units.size());
    for (const UnitId id : units) words.emplace_back(names().handle(id));
    return fmt::to_string(fmt::join(words, ", "));
}

Circumstances Forces::on_the_move(UnitId id, Gait gait) const {
    Circumstances now;
    now.set(When::shaken, is_shaken(id));
    now.set(When::disordered, unit(id).disordered);
    now.set(When::open_order, unit(id).formation == Formation::open);
    now.set(When::charging, gait == Gait::charging);
    return now;
}

Inches Forces::move_of(UnitId id, Gait gait) const {
    return hail_caesar::move_of(profile(id), unit(id).formation, rules(), on_the_move(id, gait));
}

void Forces::tell_of_pace(UnitId id, Gait gait, Log& log) const {
    if (!log.is_heard()) return;
    const Modifiers pace = pace_of(profile(id), unit(id).formation, rules(), on_the_move(id, gait));
    if (!pace.empty())
        log.note({}, "One move of {} is {}.", name(id), move_of(id, gait)).with(pace);
}

std::vector<UnitId> Forces::all_supports() const {
    std::vector<UnitId> all;
    for (const Contact& contact : roster.contacts) {
        for (const UnitId id : {contact.attacker, contact.defender})
            std::ranges::copy(neighbours.supports_in_place(id), std::back_inserter(all));
    }
    return all;
}

bool Forces::is_supporting(UnitId id) const {
    return std::ranges::any_of(
        roster.contacts, [&](const Contact& contact) { return is_support_in(*this, contact, id); });
}

bool Forces::is_held_in_support(UnitId id) const {
    return std::ranges::any_of(roster.contacts, [&](const Contact& contact) {
        return roster.is_under_way(contact) && is_support_in(*this, contact, id);
    });
}

Objection Forces::why_not_free(UnitId id) const {
    if (unit(id).broken) return Refusal{"{unit} is no longer on the table", hc(21)};
    if (roster.is_engaged(id)) return Refusal{"{unit} is fighting", hc(11)};
    if (unit(id).disordered) return in_disorder;
    return why_retiring(id);
}

Objection Forces::why_retiring(UnitId id) const {
    if (!division(id).broken) return std::nullopt;
    return Refusal{"the division of {unit} is broken", hc(44)};
}

Objection Forces::why_no_target(UnitId id, UnitId target) const {
    if (side_of(id) == side_of(target)) return Refusal{"{other} is not an enemy", hc(11), target};
    if (unit(target).broken) return Refusal{"{other} is no longer on the table", hc(21), target};
    return std::nullopt;
}

}  // namespace astragal::hail_caesar

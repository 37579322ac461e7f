#include "rules/successors/setup/entries.hpp"

namespace astragal::successors {
namespace {

int divided_up(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

int figures_of(const ListedUnit& entry, const Troop& troop, const std::string& name) {
    if (!troop.is(Card::engine)) {
        if (!entry.figures) refuse("{}: figures is missing", name);
        return *entry.figures;
    }
    if (entry.figures && *entry.figures > troop.crew) {
        refuse("{}: the {} has a crew of {} (SU-16)", name, troop.name, troop.crew.value);
    }
    return entry.figures ? entry.figures->value : troop.crew.value;
}

int front_of(const ListedUnit& entry, const Troop& troop, const std::string& name, int figures) {
    const int usual = divided_up(figures, troop.starting_ranks);
    if (!entry.front) return usual;
    const int front = std::min<int>(*entry.front, figures);
    if (troop.is(Card::phalanx) && divided_up(figures, front) != divided_up(figures, usual)) {
        refuse("{}: {} start {} deep, which is a front of {} (SU-23)", name, troop.name,
               troop.starting_ranks.value, usual);
    }
    return front;
}

}  // namespace

Enlistment enlistment_of(const ListedUnit& entry, Side side, const RuleData& rules) {
    const Troop& type =
        rules.troops[choose_name("troop type", entry.troop, names_in(rules.troops))].second;
    const std::string name = entry.name.value_or(type.name);
    const auto own = std::make_shared<const Troop>(with_own_values(type, entry, name, rules));
    const Troop& troop = *own;
    const Formation formation = entry.formation.value_or(Formation::line);
    if (const auto objection = why_not_formation(troop, formation))
        throw InputError(objection->explain(name, ""));
    const int figures = figures_of(entry, troop, name);
    if (!entry.divisions.value_or(false))
        return {name, {own, side, figures, front_of(entry, troop, name, figures)}, formation, {}};

    // SU-23
    if (!troop.is(Card::phalanx) || figures % 3 != 0 || entry.front)
        refuse("{}: divisions need a phalanx whose figures divide by 3, and no front (SU-23)",
               name);
    const Muster division{own, side, figures / 3, front_of(entry, troop, name, figures / 3)};
    return {name, division, formation,
            Inches::of_millimetres(troop.base.width * division.front) + 0.25_in};
}

}  // namespace astragal::successors

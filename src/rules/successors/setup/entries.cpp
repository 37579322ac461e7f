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
    const int usual = troop.front_for(figures);
    if (!entry.front) return usual;
    const int front = std::min<int>(*entry.front, figures);
    if (troop.is(Card::phalanx) && divided_up(figures, front) != divided_up(figures, usual)) {
        refuse("{}: {} start {} deep, which is a front of {} (SU-23)", name, troop.name,
               troop.starting_ranks.value, usual);
    }
    return front;
}

/// SU-54: in kills or wounds. Each of the entry's `parts` must be left something.
int hurt_of(const ListedUnit& entry, const Troop& troop, const std::string& name, int figures,
            int parts) {
    const int wounds = entry.wounds_taken ? entry.wounds_taken->value : 0;
    if (wounds >= troop.wounds) {
        refuse(
            "{}: wounds-taken must be under {}, which kills a figure; count those as lost (SU-54)",
            name, troop.wounds.value);
    }
    const int lost = entry.lost ? entry.lost->value : 0;
    const int hurt = lost * troop.wounds + wounds;
    if (figures * troop.wounds - hurt < parts) {
        refuse("{}: with {} of its {} lost, {} would start destroyed (SU-54)", name, lost,
               Count{figures, "figure"}, parts > 1 ? "a division" : "it");
    }
    return hurt;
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
    if (!entry.divisions.value_or(false)) {
        const int front = front_of(entry, troop, name, figures);
        const int hurt = hurt_of(entry, troop, name, figures, 1);
        return {name, {own, side, figures, front, hurt}, formation, {}};
    }

    // SU-23
    if (!troop.is(Card::phalanx) || figures % 3 != 0 || entry.front)
        refuse("{}: divisions need a phalanx whose figures divide by 3, and no front (SU-23)",
               name);
    const int hurt = hurt_of(entry, troop, name, figures, 3);
    const Muster division{own, side, figures / 3, front_of(entry, troop, name, figures / 3),
                          hurt / 3};
    return {name, division, formation,
            Inches::of_millimetres(troop.base.width * division.front) + 0.25_in, hurt % 3};
}

std::vector<std::string> arguments_for(const Muster& muster, EnumSet<Aspect> aspects,
                                       const RuleData& rules) {
    std::vector<std::string> arguments = arguments_for(*muster.troop, aspects, rules);
    arguments.push_back(fmt::format(".figures={}", muster.figures_brought()));
    arguments.push_back(fmt::format(".front={}", muster.front));
    if (muster.hurt > 0) {
        arguments.push_back(fmt::format(".lost={}", muster.figures - muster.figures_brought()));
        arguments.push_back(fmt::format(".wounds={}", muster.wounds_brought()));
    }
    return arguments;
}

}  // namespace astragal::successors

#include "rules/hail_caesar/actions/circumstances.hpp"

#include <ranges>

namespace astragal::hail_caesar {

Asked Asked::by(const Fighter& unit, const RuleData& rules) {
    const SpecialSet& held = unit.profile.rules;
    if (held.empty()) return {};
    return {rules.specials.asked_by(held, {On::dice, On::hit, On::enemy_save}),
            rules.specials.asked_by(held, {On::save, On::enemy_hit}),
            rules.specials.asked_by(held, {On::break_test})};
}

AskedInFight asked_in(const Engagement& engagement) {
    AskedInFight asked{};
    for (std::size_t group = 0; group < engagement.groups.size(); ++group) {
        for (std::size_t at = 0; const Fighter& unit : engagement.groups[group].units)
            asked.at(group).at(at++) = Asked::by(unit, *engagement.rules);
    }
    return asked;
}

bool is_asked(const AskedInFight& asked, When when) {
    return std::ranges::any_of(asked | std::views::join,
                               [&](const Asked& unit) { return unit.has(when); });
}

Circumstances circumstances_of(const Engagement& engagement, Member own, Condition state,
                               Member enemy, Moment moment) {
    const Group& group = engagement.groups[own.group];
    const Group& theirs = engagement.groups[enemy.group];
    const Fighter& unit = group.units[own.unit];
    const Winner side = engagement.side_of(own.group);
    const bool is_first = moment.is_opening && group.round != Round::later;

    Circumstances now = theirs.units[enemy.unit].as_enemy();
    now.set(When::shaken, unit.profile.is_shaken_by(state.casualties));
    now.set(When::disordered, state.disordered);
    now.set(When::open_order, unit.formation == Formation::open);
    now.set(When::first_reroll, !state.valiant_spent);
    now.set(When::uphill, group.vantage.uphill);
    now.set(When::first_round, is_first);
    now.set(When::winning, moment.winner == side);
    now.set(When::losing, moment.winner == engagement.side_of(enemy.group));
    if (own.unit > 0) return now | Circumstances{When::supporting, When::to_front};

    now.add(When::fighting);
    now.set(When::first_fight, is_first && !group.wild_spent);
    now.set(When::charging, moment.is_opening && group.round == Round::charging);
    now.set(When::charged, moment.is_opening && theirs.round == Round::charging);
    now.set(When::flanked, moment.is_flanked);
    // The defender's facing is toward the first attacker. Any other has come at it head on.
    const bool has_joined = own.group > 0 && own.group < engagement.defender();
    now.set(When::to_front,
            has_joined || engagement.side_struck(enemy.group, own.group) == Facing::front);
    return now;
}

}  // namespace astragal::hail_caesar

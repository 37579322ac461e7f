#include "rules/hail_caesar/actions/saves.hpp"

namespace astragal::hail_caesar {

Modifiers own_save_modifiers(const Profile& unit, Formation formation, bool is_shaken,
                             const SaveData& rules) {
    Modifiers total;
    total.add_if(formation == Formation::column, {"in column", rules.column, hc(39)});
    total.add_if(formation == Formation::wedge, {"in wedge", rules.wedge, hc(40)});
    total.add_if(unit.has(Special::fanatic) && !is_shaken, {"fanatic", rules.fanatic, hc(41)});
    return total;
}

Harm unharmed(const Profile& target, const RuleData& rules) {
    const int rerolls = target.has(Special::stubborn) ? rules.melee.stubborn_rerolls.value : 0;
    return {0, static_cast<std::int16_t>(rerolls)};
}

Harm take_hits(std::string_view name, Save save, const Modifiers& modifiers, int hits, Harm harm,
               Dice& dice, Log& log) {
    if (hits == 0) return harm;
    const auto casualties = [](int count) { return Count{count, "casualty", "casualties"}; };
    const int needs = std::max(save.needs - modifiers.total(), 2);
    int failed = hits;
    int again = 0;
    if (needs > 6) {
        log.note({hc(6)}, "{}: no save is possible: {}.", name, casualties(failed)).with(modifiers);
    } else {
        failed -= dice.successes(hits, needs, {name, "saves"});
        log.note({hc(6)}, "{}: {} to save on {}+: {}.", name, Count{hits, "hit"}, needs,
                 casualties(failed))
            .with(dice.last())
            .with(modifiers);
        again = std::min<int>(failed, harm.rerolls);
    }
    if (again > 0) {
        failed -= dice.successes(again, needs, {name, "saves again"});
        log.note({hc(41)}, "{}: stubborn, with {} rolled again: {}.", name, Count{again, "save"},
                 casualties(failed))
            .with(dice.last());
    }
    return {static_cast<std::int16_t>(harm.casualties + failed),
            static_cast<std::int16_t>(harm.rerolls - again)};
}

}  // namespace astragal::hail_caesar

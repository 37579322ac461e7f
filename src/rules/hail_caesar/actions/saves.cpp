#include "rules/hail_caesar/actions/saves.hpp"

namespace astragal::hail_caesar {

int Exchange::dice(int usual, Log& log) const {
    const Modifiers more = rules.specials.added(On::dice, striker.profile.rules, of_striker);
    if (more.empty()) return usual;
    const int count = std::clamp(usual + more.total(), 0, most_dice);
    log.note({}, "{}: {} in place of {}.", striker.name, Count{count, "die", "dice"}, usual)
        .with(more);
    return count;
}

void Exchange::add_to_hit(Terms& terms) const {
    const Specials& specials = rules.specials;
    specials.add_to(terms.modifiers, On::hit, striker.profile.rules, of_striker);
    specials.add_to(terms.modifiers, On::enemy_hit, target.profile.rules, of_target);
    specials.add_rerolls(terms.rerolls, On::hit, striker.profile.rules, of_striker);
    specials.add_rerolls(terms.rerolls, On::enemy_hit, target.profile.rules, of_target);
}

void Exchange::add_to_save(Terms& terms) const {
    const Specials& specials = rules.specials;
    terms.modifiers.add_if(target.formation == Formation::column,
                           {"in column", rules.saves.column, hc(39)});
    terms.modifiers.add_if(target.formation == Formation::wedge,
                           {"in wedge", rules.saves.wedge, hc(40)});
    terms.modifiers.add_if(target.is_square(), {"in square", rules.saves.square, hc(74)});
    specials.add_to(terms.modifiers, On::save, target.profile.rules, of_target);
    specials.add_to(terms.modifiers, On::enemy_save, striker.profile.rules, of_striker);
    specials.add_rerolls(terms.rerolls, On::save, target.profile.rules, of_target);
    specials.add_rerolls(terms.rerolls, On::enemy_save, striker.profile.rules, of_striker);
}

Harm take_hits(const Fighter& target, const Terms& terms, int hits, Harm harm, Dice& dice,
               Log& log) {
    if (hits == 0) return harm;
    const std::string& name = target.name;
    const auto casualties = [](int count) { return Count{count, "casualty", "casualties"}; };
    const int needs = std::max(target.profile.save.needs - terms.modifiers.total(), 2);
    int failed = hits;
    int again = 0;
    if (needs > 6) {
        log.note({hc(6)}, "{}: no save is possible: {}.", name, casualties(failed))
            .with(terms.modifiers);
    } else {
        failed -= dice.successes(hits, needs, {name, "saves"});
        log.note({hc(6)}, "{}: {} to save on {}+: {}.", name, Count{hits, "hit"}, needs,
                 casualties(failed))
            .with(dice.last())
            .with(terms.modifiers);
        again = std::clamp(terms.rerolls.total() - harm.rerolled, 0, failed);
    }
    if (again > 0) {
        failed -= dice.successes(again, needs, {name, "saves again"});
        log.note({}, "{}: {} rolled again ({}): {}.", name, Count{again, "save"},
                 ReasonsFor{terms.rerolls}, casualties(failed))
            .with(dice.last())
            .citing(terms.rerolls);
    }
    return {static_cast<std::int16_t>(harm.casualties + failed),
            static_cast<std::int16_t>(harm.rerolled + again)};
}

}  // namespace astragal::hail_caesar

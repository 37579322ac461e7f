#include "rules/classical_hack/shooting.hpp"

#include "rules/classical_hack/calls.hpp"

namespace astragal::classical_hack {

// CH-5, CH-7, CH-8
Weighing weigh(const Volley& volley, const RuleData& rules) {
    const ShootingData& data = rules.shooting;
    Weighing shot{rules.of(volley.weapon).factor, {}, volley.figures};
    shot.modifiers.add_if(volley.is_stationary, {"stationary", data.stationary, ch(8)});
    shot.modifiers.add_if(volley.is_ball, {"ball shot", data.ball, ch(8)});
    shot.modifiers.add_if(volley.is_at_shieldless, {"a shieldless target", data.shieldless, ch(8)});
    shot.modifiers.add_if(volley.cover == Cover::hard, {"hard cover", data.hard_cover, ch(8)});
    shot.modifiers.add_if(volley.cover == Cover::soft, {"soft cover", data.soft_cover, ch(8)});
    shot.modifiers.add_if(volley.has_fenders, {"fenders", data.fenders, ch(8)});
    shot.modifiers.add_if(volley.is_at_missile_men,
                          {"against missile men", data.missile_men, ch(8)});
    return shot;
}

int shoot(const Volley& volley, std::string_view who, std::string_view target,
          const RuleData& rules, Dice& dice, Log& log, int most) {
    const Weighing shot = weigh(volley, rules);
    const int rolled = roll_casualties(who, shot.chance(), rules, dice);
    const int casualties = std::min<int>(rolled, rules.shooting.most_casualties);
    const RuleIds applied = RuleIds{ch(4), is_ballista(volley.weapon) ? ch(5) : ch(7)}
                                .add_if(is_ballista(volley.weapon), ch(9))
                                .add_if(casualties < rolled, ch(8));
    log.note(applied, "{} shoots{} at {}: factor {} times {} is {}%, for {}.", who,
             volley.is_ball ? " ball" : "", target, shot.factor(), Count{shot.figures, "figure"},
             shot.chance(), Toll{{casualties, "casualty", "casualties"}, most})
        .with(dice.last())
        .with(shot.modifiers)
        .cite(casualties, [&] { return call_for(volley, rules); });
    return casualties;
}

}  // namespace astragal::classical_hack

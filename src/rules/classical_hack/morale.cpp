#include "rules/classical_hack/morale.hpp"

#include "rules/classical_hack/calls.hpp"

namespace astragal::classical_hack {
namespace {

// CH-13
Modifiers modifiers_of(const Spirit& unit, const RuleData& rules) {
    const MoraleData& data = rules.morale;
    const int alexander = unit.alexander ? rules.of(unit.army).alexander.value : 0;
    Modifiers total;
    total.add_if(unit.around.friends_charging,
                 {"friends charging nearby", data.friends_charging, ch(13)});
    total.add_if(unit.around.enemy_routing, {"an enemy routing", data.enemy_routing, ch(13)});
    total.add_if(true, {"Alexander", alexander, ch(33)});
    total.add_if(unit.commander && alexander == 0, {"a commander", data.commander, ch(13)});
    total.add_if(unit.winning, {"winning", data.winning, ch(13)});
    total.add_if(unit.losing, {"losing", data.losing, ch(13)});
    total.add_if(unit.disordered, {"disordered", data.disordered, ch(13)});
    total.add_if(unit.routed, {"routed", data.routed, ch(13)});
    total.add_if(true, {"figures lost", unit.lost * data.each_lost, ch(13)});
    total.add_if(true, {"friends routing", unit.around.routs * data.each_rout, ch(13)});
    return total;
}

}  // namespace

int morale_of_engine(Weight weight, const RuleData& rules) {
    const EngineData& engine = rules.of(weight);
    return engine.crew * engine.fv_tenths / 10 + engine.uv;
}

int morale_factor(const Spirit& unit, const RuleData& rules) {
    const int basic =
        unit.engine ? morale_of_engine(*unit.engine, rules) : rules.of(unit.army).morale.value;
    return basic + modifiers_of(unit, rules).total();
}

// CH-14
bool passes_test(const Spirit& unit, std::string_view who, std::string_view why,
                 const RuleData& rules, Dice& dice, Log& log) {
    const int factor = morale_factor(unit, rules);
    const bool passed = dice.total(2, {who, "morale"}) <= factor;
    log.note(RuleIds{ch(13), ch(14)}.add_if(unit.engine.has_value(), ch(22)),
             "{} tests{}, for {} or less: it {}.", who, why, factor, passed ? "passes" : "fails")
        .with(dice.last())
        .with(modifiers_of(unit, rules))
        .cite(passed ? 1 : 0, [&] { return call_for(unit); });
    return passed;
}

}  // namespace astragal::classical_hack

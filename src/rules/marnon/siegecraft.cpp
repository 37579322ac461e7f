#include "rules/marnon/siegecraft.hpp"

#include "base/text.hpp"

namespace astragal::marnon {

Hit hit_of(Breacher breacher, Material material, const RuleData& rules) {
    const bool is_wood = material == Material::wood;
    switch (breacher) {
        case Breacher::ram: return {rules.damage.ram, ma(9)};
        case Breacher::catapult: return {rules.damage.catapult, ma(10)};
        case Breacher::cannon:
            return {is_wood ? rules.damage.cannon_wood : rules.damage.cannon_stone, ma(11)};
        case Breacher::siege_axe: break;
    }
    return {is_wood ? rules.damage.siege_axe : 0_in, ma(36)};
}

int labour_in(int man_turns, const RuleData& rules) {
    return man_turns * rules.day.night_slowing;
}

int labour_of_a_turn(int men, bool is_night, const RuleData& rules) {
    return is_night ? men : labour_in(men, rules);
}

Inches dug_by(int men, const RuleData& rules) {
    return {men * rules.mines.dug.ticks};
}

Inches gap_from(int tunnel_width, const RuleData& rules) {
    return {tunnel_width * rules.mines.gap.ticks};
}

bool has_keen_ears(std::string_view who, const RuleData& rules, Dice& dice) {
    return dice.successes(1, rules.mines.heard, {who, "hears"}) > 0;
}

int sick_on(int day, const RuleData& rules) {
    return day >= rules.attrition.first_day ? rules.attrition.men : 0;
}

int relief_delay(int days, int dice_added, std::string_view who, Dice& dice, Log& log) {
    const int delay = days + dice.total(dice_added, {who, "days until relief"});
    log.note({ma(18)}, "The relief force will take {}.", Count{delay, "day"});
    if (dice_added > 0) log.with(dice.last());
    log.cite(delay, [&] { return call_for_relief(days, dice_added); });
    return delay;
}

Call call_for_relief(int days, int dice_added) {
    return {"relief", {fmt::format("days={}", days), fmt::format("dice={}", dice_added)}};
}

}  // namespace astragal::marnon

#include "rules/marnon/model/specials.hpp"

namespace astragal::marnon {
namespace {

constexpr Circumstances own_state{When::unformed, When::on_wall};
constexpr Circumstances enemy_arms{When::against_infantry, When::against_archers,
                                   When::against_cavalry};
constexpr Circumstances enemy_armour{When::against_unarmoured, When::against_half_armour,
                                     When::against_full_armour};
constexpr Circumstances enemy_state{When::against_unformed, When::against_on_wall};
constexpr Circumstances both_units = own_state | enemy_arms | enemy_armour | enemy_state;

std::vector<Occasion> in_melee_or(std::initializer_list<Occasion> others) {
    using enum When;
    constexpr Circumstances at_any_hour = both_units | Circumstances{night};
    std::vector<Occasion> all{{{fighting}, at_any_hour},
                              {{fighting, first_round, charging}, at_any_hour},
                              {{fighting, first_round, charged}, at_any_hour},
                              {{fighting, storming}, at_any_hour},
                              {{fighting, stormed}, at_any_hour},
                              {{fighting, underground, against_infantry, against_unarmoured},
                               {night, unformed, against_archers, against_unformed}}};
    all.insert(all.end(), others);
    return all;
}

std::vector<RollTerm> roll_terms() {
    using enum When;
    const Occasion volley{{shooting}, both_units | Circumstances{artillery, cover}};
    const Occasion stone{{shooting, artillery}, both_units};
    // Nothing is dropped on men who are on a wall.
    const Circumstances in_drop =
        enemy_arms | enemy_armour | Circumstances{unformed, against_unformed};
    const Occasion drop{{shooting, dropping}, in_drop | Circumstances{on_wall}};
    const Occasion dropped_on{{shooting, dropping}, in_drop | Circumstances{against_on_wall}};
    const Occasion at_a_wall{{shooting, artillery, battering}, own_state};
    const std::vector<Occasion> piercing{
        {{shooting, cover, against_full_armour},
         own_state | enemy_arms | enemy_state | Circumstances{artillery}}};
    const std::vector<Occasion> pierced{{{shooting, cover}, both_units | Circumstances{artillery}}};
    const Occasion after_melee{{fighting}, both_units | Circumstances{night}};
    const Occasion after_shot{{shooting}, both_units};
    const Occasion alone{{}, own_state | Circumstances{night}};
    const std::vector<Occasion> at_the_foot{{{}, both_units}};
    const std::vector<Occasion> always{Occasion{}};
    return {
        {On::dice, "to its number of dice", {}, in_melee_or({volley})},
        {On::enemy_dice, "to the number of dice against it", {}, in_melee_or({volley})},
        {On::hit, "to hit", {"miss", "misses"}, in_melee_or({volley, stone, drop, at_a_wall})},
        {On::enemy_hit,
         "to hit it",
         {"miss against it", "misses against it"},
         in_melee_or({volley, stone, dropped_on})},
        {On::pierce,
         "to its second die against full armour in cover",
         {"second die that fails", "second dice that fail"},
         piercing},
        {On::enemy_pierce,
         "to the second die against it, in full armour and in cover",
         {"second die that fails against it", "second dice that fail against it"},
         pierced},
        {On::morale, "to its morale tests", {"failed test"}, {after_melee, after_shot, alone}},
        {On::enemy_morale,
         "to the morale tests that it causes",
         {"failed test that it causes", "failed tests that it causes"},
         {after_melee, after_shot}},
        {On::repel, "to push off ladders and ropes", {"failed push", "failed pushes"}, at_the_foot},
        {On::enemy_repel,
         "to push off its ladders and ropes",
         {"failed push at its ladders", "failed pushes at its ladders"},
         at_the_foot},
        {On::ram_catcher, "to its ram catcher", {"failed catch", "failed catches"}, at_the_foot},
        {On::enemy_ram_catcher,
         "to a ram catcher against it",
         {"failed catch against it", "failed catches against it"},
         at_the_foot},
        {On::listen,
         "to hear digging",
         {"failed die for listening", "failed dice for listening"},
         {alone}},
        {On::relief, "to the days by which it hastens relief", {}, always},
        {On::move,
         "to the inches of its move",
         {},
         {{{}, {night, hauling, on_wall}}, {{storming}, {}}},
         24},
        {On::range, "to the inches of its range", {}, {{{shooting}, {artillery, on_wall}}}, 24},
        {On::dig, "to the men that it counts as, for digging", {}, always, 24},
        {On::build, "to the men that it counts as, for building", {}, {{{}, {night}}}, 24},
    };
}

std::vector<ConditionTerm> condition_terms() {
    using enum When;
    const auto term = [](const std::string& subject) {
        return [subject](When when, const std::string& state, ConditionSet implies = {},
                         ConditionSet excludes = {}) {
            return ConditionTerm{when, subject + " is " + state, subject + " is not " + state,
                                 implies, excludes};
        };
    };
    const auto it = term("it");
    const auto shot = term("the shot");
    const auto enemy = term("the enemy");
    return {
        it(fighting, "in melee"),
        {shooting, "the fight is with missiles", "the fight is not with missiles"},
        it(first_round, "in the first turn of a melee"),
        it(charging, "charging"),
        it(charged, "meeting a charge"),
        it(storming, "storming a wall"),
        it(stormed, "holding a wall against climbers"),
        it(underground, "in a tunnel"),
        shot(artillery, "an engine's"),
        shot(dropping, "dropped from a wall"),
        shot(battering, "at a wall"),
        shot(cover, "at men in cover"),
        it(night, "night"),
        it(hauling, "hauling an engine or a cat"),
        it(unformed, "unformed"),
        it(on_wall, "on a wall"),
        enemy(against_infantry, "on foot"),
        enemy(against_archers, "archers", {against_infantry}),
        enemy(against_cavalry, "horse", {}, {against_infantry, against_on_wall}),
        enemy(against_unarmoured, "unarmoured"),
        enemy(against_half_armour, "in half armour", {}, {against_unarmoured}),
        enemy(against_full_armour, "in full armour", {}, {against_unarmoured, against_half_armour}),
        enemy(against_unformed, "unformed"),
        enemy(against_on_wall, "on a wall"),
    };
}

}  // namespace

const Vocabulary& vocabulary() {
    static const Vocabulary words{
        .prefix = {'M', 'A'}, .rolls = roll_terms(), .conditions = condition_terms()};
    return words;
}

}  // namespace astragal::marnon

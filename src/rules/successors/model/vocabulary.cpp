#include "rules/successors/model/specials.hpp"

namespace astragal::successors {
namespace {

std::vector<RollTerm> roll_terms() {
    using enum When;
    constexpr Circumstances anywhere{column,           against_infantry, against_phalanx,
                                     against_cavalry,  against_chariots, against_light_troops,
                                     against_elephants};
    constexpr Circumstances in_melee = anywhere | Circumstances{deeper, rough};
    // Only a charge on the front can meet another (SU-47), and engines never fight (SU-17).
    const std::vector<Occasion> attacks{
        {{fighting, first_round}, in_melee | Circumstances{charging, flanking}},
        {{fighting, first_round}, in_melee | Circumstances{charged, flanked}},
        {{fighting, first_round}, in_melee | Circumstances{charging, charged}},
        {{fighting}, in_melee | Circumstances{flanking, flanked}},
        {{shooting}, anywhere | Circumstances{woods, against_artillery}}};
    const std::vector<Occasion> tests{{{}, {fighting, column}}};
    const std::vector<Occasion> moves{{{}, {column, charging}}, {{fleeing}, {column}}};
    return {
        {On::dice, "to its number of dice", {}, attacks},
        {On::hit, "to each of its dice to kill", {"miss", "misses"}, attacks},
        {On::kills, "to its kills", {}, attacks, 100},
        {On::enemy_dice, "to the number of dice against it", {}, attacks},
        {On::enemy_hit,
         "to each die to kill it",
         {"miss against it", "misses against it"},
         attacks},
        {On::enemy_kills, "to the kills that it suffers", {}, attacks, 100},
        {On::morale, "to its morale tests", {"failed morale test", "failed morale tests"}, tests},
        {On::rally, "to its rallies", {"failed rally", "failed rallies"}, tests},
        {On::move, "to the inches of its move", {}, moves, 24},
        {On::range, "to the inches of its range", {}, {{{shooting}, {}}}, 48},
    };
}

std::vector<ConditionTerm> condition_terms() {
    using enum When;
    const auto term = [](const char* subject) {
        return [subject](When when, const std::string& state, ConditionSet implies = {},
                         ConditionSet excludes = {}) {
            return ConditionTerm{when, subject + (" is " + state), subject + (" is not " + state),
                                 implies, excludes};
        };
    };
    const auto unit = term("it");
    const auto enemy = term("the enemy");
    return {
        unit(fighting, "in melee"),
        term("the attack")(shooting, "a shot"),
        unit(first_round, "in the first round"),
        unit(charging, "charging"),
        enemy(charged, "charging it"),
        unit(flanking, "on the enemy's flank or rear"),
        enemy(flanked, "on its flank or rear", {}, {flanking}),
        unit(deeper, "deeper than the enemy"),
        term("the melee")(rough, "in rough ground"),
        term("the shot")(woods, "through woods"),
        unit(column, "in column"),
        unit(fleeing, "fleeing"),
        enemy(against_infantry, "infantry"),
        enemy(against_phalanx, "a phalanx", {against_infantry}),
        enemy(against_cavalry, "cavalry", {}, {against_infantry}),
        enemy(against_light_troops, "light troops", {},
              {against_phalanx, against_elephants, against_chariots, against_artillery}),
        enemy(against_elephants, "elephants", {}, {against_infantry, against_cavalry}),
        enemy(against_chariots, "chariots", {},
              {against_infantry, against_cavalry, against_elephants}),
        enemy(against_artillery, "an engine", {},
              {against_infantry, against_cavalry, against_elephants, against_chariots}),
    };
}

}  // namespace

const Vocabulary& vocabulary() {
    static const Vocabulary words{
        .prefix = {'S', 'U'}, .rolls = roll_terms(), .conditions = condition_terms()};
    return words;
}

}  // namespace astragal::successors

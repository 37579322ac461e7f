#include "rules/classical_hack/model/specials.hpp"

namespace astragal::classical_hack {
namespace {

std::vector<RollTerm> roll_terms() {
    using enum When;
    constexpr Circumstances itself{on_wall, with_commander, disordered};
    constexpr Circumstances in_any = itself | Circumstances{against_disordered};
    constexpr Circumstances on_land{against_infantry, against_cavalry, against_engines};
    constexpr Circumstances any_unit = on_land | Circumstances{against_vessels, against_shieldless};
    constexpr Circumstances hard_targets{against_engines, against_vessels, against_works};
    constexpr Circumstances in_round =
        in_any | any_unit | Circumstances{defending, flanked, on_ladders};

    const Occasion first_blows{{fighting, first_round},
                               in_round | Circumstances{charging, charged}};
    const Occasion later_blows{{fighting}, in_round};
    const std::vector<Occasion> striking{
        first_blows,
        later_blows,
        {{shooting}, in_any | any_unit | Circumstances{stationary}},
        {{shooting, ball}, in_any | hard_targets | Circumstances{stationary}}};
    const std::vector<Occasion> struck{
        first_blows,
        later_blows,
        {{shooting}, in_any | on_land | Circumstances{in_cover}},
        {{shooting, ball, against_engines}, in_any | Circumstances{in_cover}}};
    const std::vector<Occasion> testing{
        {{}, itself | Circumstances{fighting, shooting, winning, losing, routing}}};
    const std::vector<Occasion> feared{{{fighting}, {winning, losing, against_disordered}}};
    const std::vector<Occasion> battering{{{against_works}, {with_commander, disordered}},
                                          {{against_engines, on_wall}, in_any},
                                          {{shooting, ball}, in_any | hard_targets}};
    const std::vector<Occasion> battered{{{against_infantry}, in_any},
                                         {{shooting, ball, against_engines}, in_any}};
    const std::vector<Occasion> always(1);
    const std::vector<Occasion> moving{{{}, {charging, disordered, routing, laden}}};
    return {
        {On::figures, "to its figures that fight or shoot", {}, striking},
        {On::hit, "to its factor for casualties", {"miss", "misses"}, striking},
        {On::morale, "to its morale factor", {"failed test"}, testing},
        {On::batter, "to its tries at a hard target", {"failed try", "failed tries"}, battering},
        {On::enemy_figures, "to the figures that fight it or shoot at it", {}, struck},
        {On::enemy_hit,
         "to the factor for casualties against it",
         {"miss against it", "misses against it"},
         struck},
        {On::enemy_morale,
         "to its enemy's morale factor",
         {"failed test of its enemy's", "failed tests of its enemy's"},
         feared},
        {On::enemy_batter,
         "to tries at destroying it",
         {"failed try against it", "failed tries against it"},
         battered},
        {On::topple, "to the score on which it falls from a ramp", {"fall"}, always},
        {On::ladders,
         "to the score on which its ladders are too short",
         {"roll of short ladders", "rolls of short ladders"},
         always},
        {On::collide,
         "to the score on which a collision wrecks it",
         {"wreck by collision", "wrecks by collision"},
         always},
        {On::shoals,
         "to the score on which rocks wreck it",
         {"wreck on the rocks", "wrecks on the rocks"},
         always},
        {On::risk, "to the score on which he is killed", {"death"}, always},
        {On::move, "to the inches of its move", {}, moving, 24},
    };
}

std::vector<ConditionTerm> condition_terms() {
    using enum When;
    const auto unit = [](When when, const std::string& state, ConditionSet implies = {},
                         ConditionSet excludes = {}) {
        return ConditionTerm{when, "it is " + state, "it is not " + state, implies, excludes};
    };
    const auto enemy = [](When when, const std::string& state, ConditionSet excludes = {}) {
        return ConditionTerm{
            when, "the enemy is " + state, "the enemy is not " + state, {}, excludes};
    };
    return {
        unit(fighting, "in a melee"),
        {shooting, "the roll comes of shooting", "the roll does not come of shooting"},
        unit(first_round, "in the first round"),
        unit(charging, "charging"),
        unit(charged, "meeting a charge"),
        unit(defending, "defending", {}, {charging}),
        unit(flanked, "struck in flank or rear"),
        unit(on_ladders, "on ladders"),
        unit(on_wall, "on a wall"),
        unit(with_commander, "with a commander"),
        unit(disordered, "disordered"),
        {winning, "it won this turn's round", "it did not win this turn's round", {fighting}},
        {losing,
         "it lost this turn's round",
         "it did not lose this turn's round",
         {fighting},
         {winning}},
        unit(routing, "routing", {}, {charging}),
        unit(laden, "carrying ladders or fascines"),
        {stationary, "it did not move", "it moved"},
        unit(in_cover, "in cover"),
        {ball, "the shot is ball", "there is no ball shot"},
        enemy(against_infantry, "infantry"),
        enemy(against_cavalry, "cavalry", {against_infantry}),
        enemy(against_engines, "an engine", {against_infantry, against_cavalry}),
        enemy(against_vessels, "a vessel", {against_infantry, against_cavalry, against_engines}),
        {against_works,
         "the target is a work",
         "the target is not a work",
         {},
         {against_engines, against_vessels, against_disordered}},
        enemy(against_shieldless, "shieldless"),
        enemy(against_disordered, "disordered"),
    };
}

}  // namespace

const Vocabulary& vocabulary() {
    static const Vocabulary words{
        .prefix = {'C', 'H'}, .rolls = roll_terms(), .conditions = condition_terms()};
    return words;
}

}  // namespace astragal::classical_hack

#include "rules/hail_caesar/model/specials.hpp"

namespace astragal::hail_caesar {
namespace {

std::vector<RollTerm> roll_terms() {
    using enum When;
    constexpr Circumstances itself{shaken, disordered, open_order};
    constexpr Circumstances enemy{against_infantry,  against_skirmishers, against_cavalry,
                                  against_chariots,  against_elephants,   against_artillery,
                                  against_open_order};
    constexpr Circumstances in_round = itself | enemy | Circumstances{uphill};
    constexpr Circumstances opening{first_fight, charging, charged, flanked};
    constexpr Circumstances verdict{winning, losing};
    constexpr Circumstances in_shot = itself | enemy | Circumstances{short_range, closing_shots};
    // A test is taken apart from the enemy, whose state it does not know.
    constexpr Circumstances blows{to_front, against_shaken};

    const Occasion first_blows{{fighting, first_round}, in_round | blows | opening};
    // A fresh enemy may charge into a fight that is under way.
    constexpr Circumstances beset{charged, flanked};
    const Occasion later_blows{{fighting}, in_round | blows | verdict | beset};
    const std::vector<Occasion> striking{first_blows,
                                         later_blows,
                                         {{supporting, first_round, to_front}, in_round | blows},
                                         {{supporting, to_front}, in_round | blows | verdict},
                                         {{shooting, to_front}, in_shot | blows}};
    const std::vector<Occasion> struck{first_blows, later_blows, {{shooting}, in_shot | blows}};
    constexpr Circumstances test{to_front, first_reroll};
    const std::vector<Occasion> testing{
        {{fighting, first_round}, in_round | test | opening | Circumstances{losing}},
        {{fighting}, in_round | test | beset | Circumstances{losing}},
        {{supporting, to_front}, in_round | test | verdict | Circumstances{first_round}},
        {{shooting}, in_shot | test}};
    // A unit in disorder neither takes orders nor evades, and a shaken one does not charge.
    const std::vector<Occasion> ordered{{{}, {shaken, open_order}}, {{charging}, {open_order}}};
    const std::vector<Occasion> moving{{{}, itself | Circumstances{charging}}};
    return {
        {On::dice, "to its number of dice", {}, striking},
        {On::hit, "to hit", {"miss", "misses"}, striking, 20},
        {On::save, "to its saves", {"failed save"}, struck, 20},
        {On::enemy_hit, "to hit it", {"miss against it", "misses against it"}, struck, 20},
        {On::enemy_save,
         "to saves against its hits",
         {"failed save against its hits", "failed saves against its hits"},
         striking,
         20},
        {On::break_test,
         "to its break tests",
         {"test that would break it", "tests that would break it"},
         testing},
        {On::order, "to its commander's leadership for its orders", {"failed order"}, ordered},
        {On::move, "to the inches of each of its moves", {}, moving, most_pace},
    };
}

std::vector<ConditionTerm> condition_terms() {
    using enum When;
    const auto unit = [](When when, const std::string& state, ConditionSet implies = {},
                         ConditionSet excludes = {}) {
        return ConditionTerm{when, "it is " + state, "it is not " + state, implies, excludes};
    };
    const auto enemy = [](When when, const std::string& state, ConditionSet implies = {},
                          ConditionSet excludes = {}) {
        return ConditionTerm{when, "the enemy is " + state, "the enemy is not " + state, implies,
                             excludes};
    };
    return {
        unit(fighting, "a fighting unit"),
        unit(supporting, "supporting"),
        {shooting, "the hits are from shooting", "the hits are not from shooting"},
        unit(first_round, "in its first round"),
        unit(first_fight, "fighting its first round of the game", {first_round}),
        unit(charging, "charging"),
        unit(charged, "meeting a charge"),
        {winning, "its side won the last round", "its side did not win the last round"},
        {losing,
         "its side lost the last round",
         "its side did not lose the last round",
         {},
         {winning}},
        unit(flanked, "engaged in flank or rear"),
        enemy(to_front, "to its front"),
        unit(uphill, "uphill"),
        unit(shaken, "shaken"),
        unit(disordered, "disordered"),
        unit(open_order, "in open order"),
        {short_range, "the shot is at short range", "it is not a shot at short range"},
        {closing_shots, "they are closing shots", "they are not closing shots"},
        enemy(against_infantry, "infantry"),
        enemy(against_skirmishers, "skirmishers", {against_infantry, against_open_order}),
        enemy(against_cavalry, "cavalry", {}, {against_infantry}),
        enemy(against_chariots, "chariots", {}, {against_infantry, against_cavalry}),
        enemy(against_elephants, "elephants", {},
              {against_infantry, against_cavalry, against_chariots}),
        enemy(against_artillery, "artillery", {},
              {against_infantry, against_cavalry, against_chariots, against_elephants}),
        enemy(against_open_order, "in open order"),
        enemy(against_shaken, "shaken"),
        {first_reroll, "its one re-roll of the game is unused",
         "its one re-roll of the game is used"},
    };
}

}  // namespace

const Vocabulary& vocabulary() {
    static const Vocabulary words{.prefix = {'H', 'C'},
                                  .rolls = roll_terms(),
                                  .conditions = condition_terms(),
                                  .coded = names_of<Special>(),
                                  .has_small_units = true};
    return words;
}

}  // namespace astragal::hail_caesar

#include "rules/age_of_magic/model/specials.hpp"

namespace astragal::age_of_magic {
namespace {

std::vector<Occasion> joined(std::vector<Occasion> some, const std::vector<Occasion>& others) {
    some.insert(some.end(), others.begin(), others.end());
    return some;
}

std::vector<RollTerm> roll_terms() {
    using enum When;
    constexpr Circumstances both = own_state | Circumstances{against_open_order, against_shaken};
    constexpr Circumstances in_attack = both | Circumstances{low_visibility, night};
    constexpr Circumstances in_melee = in_attack | Circumstances{flanked, flanking};

    std::vector<Occasion> striking{
        {{fighting, first_round, charged, braced, against_cavalry}, in_melee}};
    std::vector<Occasion> struck;
    std::vector<Occasion> chasing;
    // Every enemy is of one kind or the other.
    for (const When enemy : {against_infantry, against_cavalry}) {
        const std::vector<Occasion> blows{
            {{fighting, first_round, charging, enemy}, in_melee | Circumstances{charged}},
            {{fighting, first_round, charged, enemy}, in_melee},
            {{fighting, enemy}, in_melee}};
        striking = joined(striking, blows);
        striking.push_back({{fighting, first_round, charged, counter_charging, enemy}, in_melee});
        striking.push_back({{shooting, enemy}, in_attack | Circumstances{moving}});
        struck = joined(struck, blows);
        struck.push_back({{shooting, enemy}, in_attack});
        chasing = joined(chasing, {{{charging, enemy}, both}, {{evading, charged, enemy}, both}});
    }
    const std::vector<Occasion> rally{{{rallying}, own_state}};
    const std::vector<Occasion> turns_end{{{}, own_state | Circumstances{fighting}}};
    return {
        {On::dice,
         "to the dice that its leader may risk",
         {},
         joined(joined(striking, chasing), rally)},
        {On::hit, "to its basic value to shoot or strike", {}, striking, 20},
        {On::enemy_hit, "to the basic value of a shot or blow at it", {}, struck, 20},
        {On::chase,
         "to its basic value in a chase",
         {"chase that it loses", "chases that it loses"},
         chasing,
         20},
        {On::enemy_chase,
         "to its enemy's basic value in a chase",
         {"chase that it wins", "chases that it wins"},
         chasing,
         20},
        {On::morale, "to its basic value to rally", {"failed rally", "failed rallies"}, rally, 20},
        {On::drops, "to each percentage of losses at which its morale drops", {}, turns_end, 100},
        {On::tiring, "to the steps by which it tires", {}, turns_end, 7},
        {On::speed, "to its speed", {}, {{{charging}, own_state}, {{evading}, own_state}}},
        {On::move,
         "to the areas that it may move or charge",
         {},
         {{{charging}, own_state}, {{moving}, own_state}},
         3},
        {On::range,
         "to the areas that its missiles reach",
         {},
         {{{shooting}, own_state | Circumstances{moving}}},
         3},
    };
}

std::vector<ConditionTerm> condition_terms() {
    using enum When;
    const auto unit = [](When when, const std::string& state, ConditionSet excludes = {}) {
        return ConditionTerm{when, "it is " + state, "it is not " + state, {}, excludes};
    };
    const auto enemy = [](When when, const std::string& state) {
        return ConditionTerm{when, "the enemy is " + state, "the enemy is not " + state};
    };
    return {
        unit(fighting, "in a melee"),
        {shooting, "the attack is a shot", "the attack is not a shot"},
        unit(rallying, "rallying"),
        unit(first_round, "fighting in the turn of the charge"),
        unit(charging, "charging"),
        unit(charged, "being charged"),
        unit(counter_charging, "counter-charging", {flanked}),
        unit(braced, "braced against cavalry", {flanked, mounted}),
        unit(evading, "evading"),
        unit(moving, "on the move"),
        unit(flanked, "struck in flank or rear"),
        unit(flanking, "striking a flank or rear"),
        {winning, "it has just won a melee", "it has not just won a melee"},
        {shaken, "its morale is poor", "its morale is not poor"},
        {tired, "it is slightly tired or worse", "it is not at all tired"},
        unit(mounted, "cavalry"),
        unit(open_order, "in skirmish order"),
        {low_visibility, "visibility is less than normal", "visibility is normal"},
        {night, "it is night", "it is not night", {low_visibility}},
        enemy(against_infantry, "foot"),
        enemy(against_cavalry, "cavalry"),
        enemy(against_open_order, "in skirmish order"),
        {against_shaken, "the enemy's morale is poor", "the enemy's morale is not poor"},
    };
}

}  // namespace

const Vocabulary& vocabulary() {
    static const Vocabulary words{
        .prefix = {'A', 'M'}, .rolls = roll_terms(), .conditions = condition_terms()};
    return words;
}

}  // namespace astragal::age_of_magic

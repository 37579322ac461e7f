#include "rules/hail_caesar/actions/lone_test.hpp"

namespace astragal::hail_caesar {
namespace {

/// A condition that is a flag of the same name, and the cause of test that it is for.
struct Tick {
    When when;
    Cause cause;
    const char* help;
};

constexpr std::array ticks{
    Tick{When::supporting, Cause::melee, "it tests as the support of a unit that broke"},
    Tick{When::winning, Cause::melee, "it is a support, and its side won the round"},
    Tick{When::charged, Cause::melee, "its enemy charged in this round"},
    Tick{When::flanked, Cause::melee, "it is engaged in flank or rear"},
    Tick{When::uphill, Cause::melee, "it has the higher ground"},
    Tick{When::short_range, Cause::shooting, "the shot was at short range"},
    Tick{When::closing_shots, Cause::shooting, "they were closing shots"}};

void describe_enemy(const FactList& facts, std::optional<Fighter>& enemy, const RuleData& rules) {
    Fighter given;
    given.describe_type(facts, rules, true);
    given.describe(facts.unlisted(), rules);
    const Arguments* answers = facts.answers();
    if (answers == nullptr) return;
    if (answers->is_given(facts.path(""))) {
        enemy = std::move(given);
    } else if (const auto stray = answers->first_given_under(facts.path("") + '.')) {
        refuse("{}: there is no enemy", *stray);
    }
}

// HC-53
Circumstances circumstances_in(const LoneTest& test, bool is_shaken) {
    Circumstances now = test.unit.circumstances() | test.stated;
    if (test.enemy) now.add(test.enemy->as_enemy());
    now.set(When::shaken, is_shaken);
    now.set(When::first_reroll, !test.unit.valiant_spent);
    if (test.cause == Cause::shooting) return now | Circumstances{When::shooting};

    const bool is_first = test.round != Round::later;
    now.set(When::first_round, is_first);
    now.set(When::losing, test.margin > 0);
    if (now.has(When::supporting)) {
        now.remove(When::charged);
        now.remove(When::flanked);
        return now | Circumstances{When::to_front};
    }
    now.set(When::first_fight, is_first && !test.wild_spent);
    now.set(When::charging, test.round == Round::charging);
    return now | Circumstances{When::fighting};
}

}  // namespace

Heading LoneTest::heading() {
    return {"break-test", "One unit's break test.", "unit=legionaries unit.casualties=6 margin=2",
            "From enemy on, the parameters matter only to special rules. The enemy takes the "
            "unit's from .size to .name."};
}

void LoneTest::describe(FactList& facts, const RuleData& rules) {
    constexpr int widest_margin = 100;
    unit.describe_type(facts.under("unit"), rules);
    unit.describe(facts.under("unit"), rules);
    facts.choice("cause", cause, "what it is testing for", Cause::melee)
        .number("margin", margin, "what it lost by; from shooting, casualties beyond stamina",
                {0, widest_margin}, 0);
    umpire.describe(facts, "to the test", "unit");

    describe_enemy(facts.under("enemy"), enemy, rules);
    facts.choice("round", round, "the one just fought; `first` has no charge", Round::later)
        .flag("wild-spent", wild_spent, "it had fought before in this game")
        .also("unit.wild-spent");
    const auto tick = [&](When when, std::string_view name, const char* help, bool usual) {
        bool holds = stated.has(when);
        facts.flag(name, holds, help, usual);
        stated.set(when, holds);
    };
    tick(When::to_front, "front", "the enemy is to its front", true);
    for (const Tick& each : ticks) tick(each.when, name_of(each.when), each.help, false);
}

void LoneTest::check(const RuleData& /*rules*/) const {
    for (const Tick& each : ticks) {
        if (stated.has(each.when) && each.cause != cause)
            refuse("{}: that is for a test from {}", name_of(each.when), name_of(each.cause));
    }
    if (stated.has(When::winning) && (margin > 0 || !stated.has(When::supporting)))
        refuse("winning: on the winning side only a support tests, and with no margin (HC-21)");
}

std::vector<Outcome> LoneTest::outcomes(const RuleData& /*rules*/) {
    return {{"test", ValueKind::choice, result_names()}};
}

int LoneTest::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_shaken = unit.is_shaken() || (cause == Cause::shooting && margin > 0);
    const Circumstances now = circumstances_in(*this, is_shaken);
    const Trial trial{.cause = cause,
                      .is_shaken = is_shaken,
                      .is_hurt = is_shaken || unit.casualties > 0,
                      .against = static_cast<std::uint8_t>(margin),
                      .has_lost_to_elephant = now.has(When::fighting) && margin > 0 && enemy &&
                                              enemy->profile.has(Special::elephant)};
    const RuleId why = cause == Cause::shooting ? hc(37) : hc(now.has(When::supporting) ? 21 : 14);
    return result_of(break_test({unit, now, umpire}, trial, why, rules, dice, log).effect);
}

}  // namespace astragal::hail_caesar

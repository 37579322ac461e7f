#include "game/fight_odds.hpp"
#include "game/idle.hpp"
#include "rules/hail_caesar/actions/attacks.hpp"
#include "rules/hail_caesar/actions/break_test.hpp"
#include "rules/hail_caesar/actions/fight.hpp"
#include "rules/hail_caesar/actions/response.hpp"

// A fight as the calculator has it: its parameters and its outcomes.

namespace astragal::hail_caesar {
namespace {

constexpr std::array<std::string_view, room_for_attackers> attacker_roles{"attacker", "second",
                                                                          "third", "fourth"};

std::string role_of(const Engagement& engagement, std::size_t group) {
    return std::string(group == engagement.defender() ? "defender" : attacker_roles.at(group));
}

/// "attacker", or "attacker.support-1"
std::string role_of(std::string_view group, std::size_t unit) {
    return unit == 0 ? std::string(group) : fmt::format("{}.support-{}", group, unit);
}

void require_absent(const Arguments& given, const std::string& role) {
    if (const auto stray = given.first_given_under(role + '.'))
        refuse("{}: there is no {}", *stray, role);
}

std::size_t count_attackers(const Arguments& given, const MeleeData& rules) {
    std::size_t count = 0;
    for (const std::string_view role : attacker_roles) {
        if (!given.is_given(role)) {
            require_absent(given, std::string(role));
        } else if (role != attacker_roles.at(count)) {
            refuse("{}: there is no {}", role, attacker_roles.at(count));
        } else if (std::cmp_greater(++count, rules.most_attackers.value)) {
            refuse("{}: at most {} can fight one (HC-30)", role,
                   Count{rules.most_attackers, "unit"});
        }
    }
    return count;
}

void describe_supports(FactList& facts, Group& group, const RuleData& rules) {
    std::vector<int> types;
    for (const Fighter& support : std::span(group.units).subspan(1))
        types.push_back(static_cast<int>(support.profile.type));
    facts.list("supports", types, "troop types that support it", names_in(rules.troops),
               room_for_supports, worked_out(std::vector<int>{}));
    if (facts.is_making_form()) types.resize(room_for_supports);
    group.units.resize(1 + types.size());
    for (std::size_t at = 0; const int type : types)
        group.units[++at].profile.type = static_cast<std::size_t>(type);

    const Arguments* given = facts.answers();
    if (given == nullptr) return;
    for (std::size_t at = group.units.size(); at <= room_for_supports; ++at)
        require_absent(*given, role_of(facts.path(""), at));
    const int most = rules.melee.most_supports_in(group.leader().formation);
    if (std::ssize(types) <= most) return;
    const bool is_wedge = group.leader().formation == Formation::wedge;
    refuse("{}: {} has at most {} ({})", facts.path("supports"), is_wedge ? "a wedge" : "a unit",
           Count{most, "support"}, hc(is_wedge ? 40 : 12).text());
}

/// Help lists the attacker's facts, and no more of the others than the defender's type.
void describe_group(const FactList& all, Engagement& engagement, std::size_t index,
                    Facing usual_facing) {
    const RuleData& rules = *engagement.rules;
    Group& group = engagement.groups[index];
    const bool is_defender = index == engagement.defender();
    const bool is_joining = index > 0 && !is_defender;
    const FactList own = all.under(role_of(engagement, index));
    FactList facts = index == 0 ? own : own.unlisted();

    if (group.units.empty()) group.units.emplace_back();
    group.units.front().describe_type(is_joining ? facts : own, rules, is_joining);
    // The first attacker's modifiers can be given without its prefix.
    const auto bare = index == 0 ? std::optional<std::string_view>("") : std::nullopt;
    // A form for reading a few words leaves out the groups and supports that they do not name.
    if (!own.is_wanted()) {
        if (bare) group.umpire.describe(facts, bare);
        return;
    }
    group.units.front().describe(facts, rules);
    describe_supports(facts, group, rules);

    const Round opening =
        is_defender || group.leader().is_square() ? Round::first : Round::charging;
    facts
        .number("commander", group.commander, "attacks that a commander adds",
                {0, rules.melee.most_commander_attacks}, 0)
        .choice("facing", group.facing, "the side of its enemy that it strikes",
                worked_out(usual_facing))
        .choice("round", group.round, "`first` is a first round with no charge",
                worked_out(engagement.previous == Winner::none ? opening : Round::later));
    group.vantage.describe(facts, {});
    facts.flag("closed-ranks", group.closed_ranks, "heavy infantry close ranks")
        .flag("wild-spent", group.wild_spent, "it has fought before in this game");
    group.umpire.describe(facts, bare);
    for (std::size_t at = 1; at < group.units.size(); ++at) {
        const FactList of_support = all.under(role_of(facts.path(""), at)).unlisted();
        if (of_support.is_wanted()) group.units[at].describe(of_support, rules);
    }
}

/// Clears a flag that `can` have no effect, and keeps the reason.
void drop_unless(bool can, bool& flag, Combat::IdleFlag reason, Combat& combat) {
    if (flag && !can) combat.idle.push_back(std::move(reason));
    flag = flag && can;
}

// HC-36
void answer_the_charge(Combat& combat, bool countercharge) {
    Engagement& engagement = combat.engagement;
    const Group& attacker = engagement.groups.front();
    Group& defender = engagement.groups.back();
    const Fighter& unit = defender.leader();
    const auto may = [&](Response response) {
        const Charged charged{unit.profile,    unit.formation,  unit.is_shaken(),
                              unit.disordered, attacker.facing, attacker.leader().formation};
        return attacker.round == Round::charging && defender.round != Round::later &&
               !why_not_respond(charged, response, *engagement.rules);
    };
    drop_unless(
        may(Response::countercharge), countercharge,
        {"countercharge",
         "it takes mounted troops in good order that could charge, met from the front", hc(36)},
        combat);
    if (countercharge) defender.round = Round::charging;
    drop_unless(
        may(Response::closing_shots) && defender.round != Round::charging, engagement.closing_shots,
        {"closing-shots",
         "it takes a unit in good order that can shoot, and stands to meet a charge from the front",
         hc(36)},
        combat);
}

void drop_idle_flags(Combat& combat) {
    Engagement& engagement = combat.engagement;
    for (std::size_t index = 0; index < engagement.groups.size(); ++index) {
        Group& group = engagement.groups[index];
        const Profile& profile = group.leader().profile;
        const std::string role = role_of(engagement, index);
        const std::string ranks = role + ".closed-ranks";
        drop_unless(has_first_fight(profile, *engagement.rules), group.wild_spent,
                    {role + ".wild-spent", "they are not wild fighters", hc(9)}, combat);
        for (std::size_t at = 0; Fighter & unit : group.units) {
            drop_unless(has_one_reroll(unit.profile, *engagement.rules), unit.valiant_spent,
                        {role_of(role, at++) + ".valiant-spent", "they are not valiant", hc(68)},
                        combat);
        }
        drop_unless(profile.is_heavy_infantry(), group.closed_ranks,
                    {ranks, "only heavy infantry close ranks", hc(27)}, combat);
        drop_unless(group.round != Round::charging, group.closed_ranks,
                    {ranks, "a unit that charges cannot close ranks", hc(28)}, combat);
        // Ranks that are outflanked stay closed, since the flanker may break first.
        if (group.closed_ranks && is_flanked(engagement, {}, index))
            combat.idle.push_back({ranks, "it is engaged in flank or rear", hc(28)});
    }
    drop_unless(engagement.has_commander(), engagement.commanders_risk,
                {"commander-risk", "no commander is in the fight", hc(26)}, combat);
}

/// Units of one type need names that a player can tell apart when asked for dice.
void tell_apart(Engagement& engagement) {
    std::map<std::string, int> leaders;
    for (const Group& group : engagement.groups) ++leaders[group.leader().name];
    for (std::size_t index = 0; index < engagement.groups.size(); ++index) {
        std::vector<Fighter>& units = engagement.groups[index].units;
        const std::string role = role_of(engagement, index);
        if (leaders[units[0].name] > 1) units[0].name += fmt::format(" ({})", role);
        for (std::size_t at = 1; at < units.size(); ++at)
            units[at].name += fmt::format(" ({}'s support {})", role, at);
    }
}

}  // namespace

Heading Combat::heading() {
    return {"fight", "Hand-to-hand combat, to the finish or for some rounds.",
            "attacker=warband defender=legionaries",
            "The defender takes all the attacker's parameters. So do second, third and fourth, "
            "which are more units on the attacker's side; they strike a flank unless told "
            "otherwise. A support takes those from .size to .name, as in "
            "defender.support-1.casualties=2.\n"
            "The attacker charges the defender's front, and the winner of a round always follows "
            "up."};
}

void Combat::describe(FactList& facts, const RuleData& rules) {
    const Arguments* given = facts.answers();
    std::optional<Facing> facing;
    engagement.rules = &rules;
    if (facts.is_making_form()) engagement.groups.resize(room_for_attackers + 1);
    if (given != nullptr) {
        if (given->is_given("facing") && given->is_given("attacker.facing"))
            refuse("facing: given twice, since it is short for attacker.facing");
        engagement.groups.resize(count_attackers(*given, rules.melee) + 1);
        // These two are listed after the groups, but set what is usual for them.
        engagement.previous = given->choice<Winner>("previous").value_or(Winner::none);
        facing = given->choice<Facing>("facing");
    }
    describe_group(facts, engagement, 0, facing.value_or(Facing::front));
    describe_group(facts, engagement, engagement.defender(), Facing::front);
    for (std::size_t index = 1; index < engagement.defender(); ++index)
        describe_group(facts, engagement, index, Facing::flank);

    bool countercharge = false;
    facts.number("rounds", rounds, "rounds to fight, or `all`", {1, to_the_finish}, to_the_finish)
        .alias("all", std::to_string(to_the_finish))
        .choice("facing", facing, "the side that the attacker strikes")
        .choice("previous", engagement.previous, "who won the last round of a fight in progress",
                Winner::none)
        .flag("countercharge", countercharge, "a mounted defender charges too")
        .flag("closing-shots", engagement.closing_shots,
              "the defender shoots as the attacker comes in")
        .flag("commander-risk", engagement.commanders_risk,
              "commanders roll each round, and may fall");
    if (given == nullptr) return;
    answer_the_charge(*this, countercharge);
    drop_idle_flags(*this);
    tell_apart(engagement);
}

void Combat::note_idle(const RuleData& /*rules*/, Log& log) const {
    for (const auto& [flag, why, rule] : idle) astragal::note_idle(log, rule, flag, why);
}

std::vector<Outcome> Combat::outcomes(const RuleData& /*rules*/) const {
    std::vector<Outcome> outcomes{{"ending", ValueKind::choice, names_of<Ending>()},
                                  {"rounds"},
                                  {"winner", ValueKind::choice, names_of<Winner>()}};
    for (std::size_t index = 0; index < engagement.groups.size(); ++index) {
        const Group& group = engagement.groups[index];
        for (std::size_t at = 0; at < group.units.size(); ++at) {
            const std::string name = role_of(role_of(engagement, index), at);
            outcomes.push_back({name + ".casualties"});
            outcomes.push_back({name + ".test", ValueKind::choice, result_names()});
        }
        if (engagement.commanders_risk && group.commander > 0) {
            outcomes.push_back({role_of(engagement, index) + ".commander-falls", ValueKind::flag});
        }
    }
    return outcomes;
}

std::vector<rounds::Reading> readings_of(const Engagement& engagement) {
    using rounds::Reading;
    std::vector<Reading> readings{
        Reading::of_verdict<Verdict>([](Verdict verdict) { return verdict.ending; }),
        Reading::of_rounds(),
        Reading::of_verdict<Verdict>([](Verdict verdict) { return verdict.winner; })};
    for (std::size_t index = 0; index < engagement.groups.size(); ++index) {
        const Group& group = engagement.groups[index];
        const auto add = [&](auto read) {
            readings.push_back(Reading::of_group<Conditions>(place_of(engagement, index), read));
        };
        for (std::size_t at = 0; at < group.units.size(); ++at) {
            add([at](const Conditions& units) { return int{units[at].casualties}; });
            add([at](const Conditions& units) { return result_of(units[at].test); });
        }
        if (engagement.commanders_risk && group.commander > 0)
            add([](const Conditions& units) { return bool{units[0].commander_fell}; });
    }
    return readings;
}

Values Combat::values(const FightResult& result) const {
    return values_from(readings_of(engagement), result);
}

}  // namespace astragal::hail_caesar

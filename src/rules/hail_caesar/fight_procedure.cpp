#include "rules/hail_caesar/fight_procedure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/idle.hpp"
#include "rules/hail_caesar/attacks.hpp"
#include "rules/hail_caesar/fight.hpp"
#include "rules/hail_caesar/fighter_arguments.hpp"

namespace astragal::hail_caesar {
namespace {

/// Only two units that can hardly hurt each other last so long.
constexpr int longest_fight = 1000;

const std::array<std::string, most_attackers> attacker_names{"attacker", "second", "third",
                                                             "fourth"};

std::string group_name(const Engagement& engagement, std::size_t group) {
    return group == engagement.defender() ? "defender" : attacker_names.at(group);
}

std::string unit_name(const std::string& group, std::size_t unit) {
    return unit == 0 ? group : fmt::format("{}.support-{}", group, unit);
}

bool has_commander(const Engagement& engagement) {
    return std::ranges::any_of(engagement.groups,
                               [](const Group& group) { return group.commander > 0; });
}

void add_group_parameters(std::vector<Parameter>& all, const std::string& name,
                          const RuleData& rules) {
    const bool is_main = name == "attacker" || name == "defender";
    const std::size_t first = all.size();
    all.push_back(Parameter::choice(name, "its troop type", names_in(rules.troops)));
    all.back().required = is_main;
    std::ranges::move(fighter_parameters(name), std::back_inserter(all));
    all.push_back(Parameter::list(name + ".supports", "troop types that support it",
                                  names_in(rules.troops), most_supports));
    all.push_back(Parameter::number(name + ".commander", "attacks that a commander adds", 0,
                                    most_commander_attacks)
                      .by_default("0"));
    all.push_back(Parameter::choice(name + ".facing", "the side of its enemy that it strikes",
                                    names_of<Facing>())
                      .optional());
    all.push_back(Parameter::choice(name + ".round", "`first` is a first round with no charge",
                                    names_of<Round>())
                      .optional());
    all.push_back(Parameter::flag(name + ".uphill", "it has the higher ground"));
    all.push_back(Parameter::flag(name + ".closed-ranks", "heavy infantry close ranks"));
    all.push_back(Parameter::flag(name + ".wild-spent", "wild fighters have fought before"));
    const std::size_t repeats = name == "attacker" ? all.size() : first + (is_main ? 1 : 0);
    for (std::size_t support = 1; support <= most_supports; ++support) {
        std::ranges::move(fighter_parameters(unit_name(name, support)), std::back_inserter(all));
    }
    for (Parameter& parameter : std::span(all).subspan(repeats)) parameter.is_listed = false;
}

std::vector<Parameter> parameters(const RuleData& rules) {
    std::vector<Parameter> all;
    add_group_parameters(all, "attacker", rules);
    add_group_parameters(all, "defender", rules);
    for (const std::string& name : std::span(attacker_names).subspan(1))
        add_group_parameters(all, name, rules);
    Parameter rounds = Parameter::number("rounds", "rounds to fight, or `all`", 1, longest_fight);
    rounds.aliases = {{"all", std::to_string(longest_fight)}};
    all.push_back(std::move(rounds).by_default("all"));
    all.push_back(
        Parameter::choice("facing", "the side that the attacker strikes", names_of<Facing>())
            .optional());
    all.push_back(Parameter::choice("previous", "who won the last round of a fight in progress",
                                    names_of<Winner>())
                      .by_default("none"));
    all.push_back(Parameter::flag("countercharge", "a mounted defender charges too"));
    all.push_back(Parameter::flag("closing-shots", "the defender shoots as the attacker comes in"));
    all.push_back(Parameter::flag("commander-risk", "commanders roll each round, and may fall"));
    return all;
}

struct Idle {
    std::string flag;
    std::string_view why;
    RuleId rule;
};

/// Builds an engagement from arguments, noting those that can have no effect.
class Lineup {
public:
    Lineup(const Arguments& arguments, const RuleData& rules)
        : arguments_(&arguments), engagement_{&rules, {}, arguments.choice<Winner>("previous")} {
        if (arguments.has("facing") && arguments.has("attacker.facing")) {
            refuse("facing: given twice, since it is short for attacker.facing");
        }
        for (const std::string& name : attacker_names) {
            if (arguments.has(name)) {
                if (name != attacker_names.at(engagement_.groups.size())) {
                    refuse("{}: there is no {}", name,
                           attacker_names.at(engagement_.groups.size()));
                }
                add_group(name);
            } else {
                require_absent(name);
            }
        }
        add_group("defender");
        answer_the_charge();
        check_closed_ranks();
        engagement_.commanders_risk = applies("commander-risk", has_commander(engagement_),
                                              "no commander is in the fight", hc(26));
        tell_apart();
    }

    [[nodiscard]] const Engagement& engagement() const { return engagement_; }
    [[nodiscard]] const std::vector<Idle>& idle() const { return idle_; }

private:
    void require_absent(const std::string& unit) const {
        if (const auto stray = arguments_->first_given_under(unit + '.'))
            refuse("{}: there is no {}", *stray, unit);
    }

    bool applies(const std::string& flag, bool can, std::string_view why_not, RuleId rule) {
        if (!arguments_->flag(flag)) return false;
        if (!can) idle_.push_back({flag, why_not, rule});
        return can;
    }

    void add_group(const std::string& name) {
        const Arguments& arguments = *arguments_;
        const RuleData& rules = *engagement_.rules;
        std::vector<int> types{arguments.number(name)};
        if (arguments.has(name + ".supports"))
            std::ranges::copy(arguments.list(name + ".supports"), std::back_inserter(types));
        Group group;
        for (const int type : types) {
            group.units.push_back(
                fighter_from(arguments, unit_name(name, group.units.size()),
                             rules.troops.at(static_cast<std::size_t>(type)).second, rules));
        }
        for (std::size_t unit = types.size(); unit <= most_supports; ++unit)
            require_absent(unit_name(name, unit));
        if (types.size() - 1 > most_supports_in(group.leader().formation))
            refuse("{}.supports: a wedge has only the one behind it (HC-40)", name);

        const bool is_joining = name != "attacker" && name != "defender";
        group.round = name == "defender" ? Round::first : Round::charging;
        if (engagement_.previous != Winner::none) group.round = Round::later;
        if (arguments.has(name + ".round")) group.round = arguments.choice<Round>(name + ".round");
        group.facing = is_joining ? Facing::flank : Facing::front;
        if (name == "attacker" && arguments.has("facing"))
            group.facing = arguments.choice<Facing>("facing");
        if (arguments.has(name + ".facing"))
            group.facing = arguments.choice<Facing>(name + ".facing");
        const Profile& profile = group.leader().profile;
        group.commander = arguments.number(name + ".commander");
        group.uphill = arguments.flag(name + ".uphill");
        group.wild_spent = applies(name + ".wild-spent", profile.has(Special::wild_fighters),
                                   "they are not wild fighters", hc(9));
        group.closed_ranks = applies(name + ".closed-ranks", profile.is_heavy_infantry(),
                                     "only heavy infantry close ranks", hc(27));
        engagement_.groups.push_back(std::move(group));
    }

    // HC-36
    void answer_the_charge() {
        const Group& attacker = engagement_.groups.front();
        Group& defender = engagement_.groups.back();
        const Fighter& unit = defender.leader();
        const bool is_frontal = attacker.round == Round::charging &&
                                attacker.facing == Facing::front && defender.round != Round::later;
        const bool may_answer = is_frontal && !unit.disordered;  // HC-49
        const bool may_charge =                                  // HC-7, HC-39
            !unit.is_shaken() &&
            (unit.formation != Formation::open || attacker.leader().formation == Formation::open);
        if (applies("countercharge", may_answer && unit.profile.is_mounted() && may_charge,
                    "it takes mounted troops in good order that could charge, met from the front",
                    hc(36))) {
            defender.round = Round::charging;
        }
        engagement_.closing_shots = applies(
            "closing-shots",
            may_answer && defender.round != Round::charging && engagement_.groups.size() == 2 &&
                !why_cannot_shoot(unit.profile, unit.formation, 0_in, *engagement_.rules),
            "it takes a unit in good order that can shoot, and stands to meet one charge from the "
            "front",
            hc(36));
    }

    // HC-28. Ranks that are outflanked stay closed, since the flanker may break first.
    void check_closed_ranks() {
        for (std::size_t index = 0; index < engagement_.groups.size(); ++index) {
            Group& group = engagement_.groups[index];
            if (!group.closed_ranks) continue;
            const std::string flag = group_name(engagement_, index) + ".closed-ranks";
            group.closed_ranks = applies(flag, group.round != Round::charging,
                                         "a unit that charges cannot close ranks", hc(28));
            if (group.closed_ranks && is_flanked(engagement_, {}, index))
                idle_.push_back({flag, "it is engaged in flank or rear", hc(28)});
        }
    }

    /// Units of one type need names that a player can tell apart when asked for dice.
    void tell_apart() {
        std::map<std::string, int> leaders;
        for (const Group& group : engagement_.groups) ++leaders[group.leader().name];
        for (std::size_t index = 0; index < engagement_.groups.size(); ++index) {
            std::vector<Fighter>& units = engagement_.groups[index].units;
            const std::string role = group_name(engagement_, index);
            if (leaders[units[0].name] > 1) units[0].name += fmt::format(" ({})", role);
            for (std::size_t at = 1; at < units.size(); ++at)
                units[at].name += fmt::format(" ({}'s support {})", role, at);
        }
    }

    const Arguments* arguments_;
    Engagement engagement_;
    std::vector<Idle> idle_;
};

std::vector<Outcome> outcomes_of(const Engagement& engagement) {
    std::vector<Outcome> outcomes{{"ending", ValueKind::choice, names_of<Ending>()},
                                  {"rounds"},
                                  {"winner", ValueKind::choice, names_of<Winner>()}};
    for (std::size_t index = 0; index < engagement.groups.size(); ++index) {
        const Group& group = engagement.groups[index];
        for (std::size_t at = 0; at < group.units.size(); ++at) {
            const std::string name = unit_name(group_name(engagement, index), at);
            outcomes.push_back({name + ".casualties"});
            outcomes.push_back({name + ".test", ValueKind::choice, result_names()});
        }
        if (engagement.commanders_risk && group.commander > 0) {
            outcomes.push_back(
                {group_name(engagement, index) + ".commander-falls", ValueKind::flag});
        }
    }
    return outcomes;
}

Values values_of(const Engagement& engagement, const FightResult& result) {
    const Fight& last = result.last;
    Values values{static_cast<int>(last.verdict.ending), result.rounds,
                  static_cast<int>(last.verdict.winner)};
    for (std::size_t index = 0; index < engagement.groups.size(); ++index) {
        const Group& group = engagement.groups[index];
        for (const Condition unit :
             std::span(conditions_of(engagement, last, index)).first(group.units.size())) {
            values.push_back(unit.casualties);
            values.push_back(result_of(unit.test));
        }
        if (engagement.commanders_risk && group.commander > 0)
            values.push_back(conditions_of(engagement, last, index)[0].commander_fell ? 1 : 0);
    }
    return values;
}

}  // namespace

Procedure fight_procedure(const std::shared_ptr<const RuleData>& rules) {
    const auto prepare = [rules](const Arguments& arguments) {
        const Lineup lineup(arguments, *rules);
        const auto run = [rules, engagement = lineup.engagement(), idle = lineup.idle(),
                          rounds = arguments.number("rounds")](Dice& dice, Log& log) {
            for (const auto& [flag, why, rule] : idle) note_idle(log, rule, flag, why);
            return values_of(engagement, fight(engagement, rounds, dice, log));
        };
        return Situation{outcomes_of(lineup.engagement()), run};
    };
    return {
        "fight",
        "Hand-to-hand combat, to the finish or for some rounds.",
        "attacker=warband defender=legionaries",
        parameters(*rules),
        prepare,
        "The defender takes all the attacker's parameters. So do second, third and fourth, which "
        "are more units on the attacker's side; they strike a flank unless told otherwise. A "
        "support "
        "takes those from .size to .name, as in defender.support-1.casualties=2.\n"
        "The attacker charges the defender's front, and the winner of a round always follows up."};
}

Call fight_call(const Engagement& engagement, std::optional<int> rounds) {
    const RuleData& rules = *engagement.rules;
    Call call{"fight",
              {"previous=" + name_of(engagement.previous),
               fmt::format("commander-risk={}",
                           engagement.commanders_risk && has_commander(engagement))}};
    if (engagement.closing_shots) call.arguments.emplace_back("closing-shots");
    if (rounds) call.arguments.push_back(fmt::format("rounds={}", *rounds));
    for (std::size_t index = 0; index < engagement.groups.size(); ++index) {
        const Group& group = engagement.groups[index];
        const std::string name = group_name(engagement, index);
        std::vector<std::string_view> types;
        for (const Fighter& unit : group.units) {
            const auto& [key, type] = type_of(unit.profile, rules);
            for (const std::string& word : differences(unit, type, rules)) {
                call.arguments.push_back(unit_name(name, types.size()) + word);
            }
            types.emplace_back(key);
        }
        for (const std::string& word :
             {fmt::format("={}", types.front()),
              fmt::format(".supports={}", fmt::join(std::span(types).subspan(1), ",")),
              ".round=" + name_of(group.round), ".facing=" + name_of(group.facing),
              fmt::format(".commander={}", group.commander),
              fmt::format(".uphill={}", group.uphill),
              fmt::format(".closed-ranks={}", group.closed_ranks),
              fmt::format(".wild-spent={}", group.wild_spent)}) {
            call.arguments.push_back(name + word);
        }
    }
    return call;
}

}  // namespace astragal::hail_caesar

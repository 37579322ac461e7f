#include "rules/successors/model/troop_facts.hpp"

namespace astragal::successors {
namespace {

template <int Least, int Most>
void describe_number(FactList& facts, std::string_view name, Bounded<Least, Most>& value,
                     std::string_view help, Bounded<Least, Most> usual) {
    facts.number(name, value.value, help, {Least, Most}, worked_out(usual.value));
}

void describe_melee(FactList& facts, Troop& troop, const Troop& type) {
    describe_number(facts, "front-armour", troop.armour.front, "its own armour class",
                    type.armour.front);
    describe_number(facts, "rear-armour", troop.armour.rear, "the same, in flank and rear",
                    type.armour.rear);
    static const std::vector<std::string> answers{"false", "true"};
    int shock = troop.traits.has(Trait::shock) ? 1 : 0;
    facts
        .choice("shock", shock, "whether cavalry have a charge bonus", answers,
                worked_out(type.traits.has(Trait::shock) ? 1 : 0))
        .alias("no", "false")
        .alias("yes", "true");
    troop.traits.set(Trait::shock, shock != 0);
}

void describe_weapon(FactList& facts, Troop& troop, const Troop& type, const RuleData& rules) {
    facts.choice("missile", troop.missile, "its own weapon", worked_out(type.missile));
    const Weapon usual = rules.weapon_for(type, troop.missile);
    Weapon& weapon = troop.weapon;
    facts.length("range", weapon.range, "how far it shoots", worked_out(usual.range))
        .length("least-range", weapon.least, "how near it can shoot", worked_out(usual.least))
        .length("woods-range", weapon.in_woods, "how far it shoots in woods",
                worked_out(usual.in_woods));
    describe_number(facts, "kills-on", weapon.kills_on, "its score to kill", usual.kills_on);
    describe_number(facts, "shooting-ranks", troop.shooting_ranks, "the ranks that shoot",
                    type.shooting_ranks);
    describe_number(facts, "crew", troop.crew, "an engine's full crew", type.crew);
}

void describe_own(FactList& facts, Troop& troop, EnumSet<Aspect> aspects, const RuleData& rules) {
    const Troop& type = rules.troops[troop.type].second;
    facts.special_rules(troop.rules, rules.specials, worked_out(type.rules));
    if (aspects.has(Aspect::melee)) describe_melee(facts, troop, type);
    if (aspects.has(Aspect::wounds))
        describe_number(facts, "wounds-each", troop.wounds, "wounds that kill one", type.wounds);
    if (aspects.has(Aspect::weapon)) describe_weapon(facts, troop, type, rules);
    if (aspects.has(Aspect::move)) {
        facts.length("move", troop.move, "its own move", worked_out(type.move))
            .length("limbered-move", troop.limbered_move, "the same, when limbered",
                    worked_out(type.limbered_move));
    }
}

void require_nothing_of_its_own(const FactList& facts) {
    for (const char* name : {"rules", "wounds-each"}) {
        if (facts.answers()->is_given(facts.path(name)))
            refuse("{}: give {}=TYPE as well", facts.path(name), facts.path(""));
    }
}

}  // namespace

void describe_troop(FactList facts, TroopPtr& troop, EnumSet<Aspect> aspects, const RuleData& rules,
                    bool may_be_missing) {
    const std::vector<std::string> keys = names_in(rules.troops);
    std::optional<int> place;
    if (troop) place = static_cast<int>(troop->type);
    if (may_be_missing) {
        facts.choice("", place, "its troop type", keys);
    } else {
        facts.choice("", place.emplace(place.value_or(0)), "its troop type", keys);
    }
    const bool is_reading = facts.answers() != nullptr;
    if (!place && !facts.is_making_form()) {
        if (is_reading) require_nothing_of_its_own(facts);
        return;
    }
    const Troop& type = rules.troops[static_cast<std::size_t>(place.value_or(0))].second;
    Troop own = troop && !is_reading ? *troop : type;
    describe_own(facts, own, aspects, rules);
    if (is_reading) refused_at(facts.path(""), [&] { own.check_weapon(); });
    troop = std::make_shared<const Troop>(std::move(own));
}

std::vector<std::string> arguments_for(const Troop& troop, EnumSet<Aspect> aspects,
                                       const RuleData& rules) {
    TroopPtr described = borrowed(troop);
    std::vector<std::string> arguments = words_for(gather<StatedFact>(
        [&](FactList& facts) { describe_troop(facts, described, aspects, rules); }));
    for (std::string& argument : std::span(arguments).subspan(1)) argument.insert(0, 1, '.');
    return arguments;
}

}  // namespace astragal::successors

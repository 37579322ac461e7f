#include "rules/age_of_magic/table/scoresheet.hpp"

#include <fmt/format.h>

#include "rules/age_of_magic/actions/chase.hpp"
#include "rules/age_of_magic/actions/melee.hpp"
#include "rules/age_of_magic/actions/turn.hpp"
#include "rules/age_of_magic/model/roster_picture.hpp"

namespace astragal::age_of_magic {
namespace {

std::optional<Due> due_between(const Battle& battle, const Contact& contact) {
    const auto owed = [&](const char* text, const char* verb, UnitId id) {
        const UnitId enemy = contact.enemy_of(id);
        return Due{fmt::format(fmt::runtime(text), battle.name(id), battle.name(enemy)),
                   verb,
                   {id, enemy},
                   true};
    };
    if (awaits_chase(battle, contact))
        return owed("Chase: {} after {}", action::Chase::verb, contact.attacker);
    if (battle.record.phase != Phase::melee) return std::nullopt;
    if (!contact.attacker_has_struck && !contact.defender_has_struck)
        return owed("Melee: {} and {}", "melee", contact.attacker);
    for (const UnitId id : {contact.attacker, contact.defender}) {
        if (!contact.has_struck(id) && battle.unit(id).errand() != Errand::disengage)
            return owed("Blow: {} at {}", action::Blow::verb, id);
    }
    return std::nullopt;
}

}  // namespace

Picture Scoresheet::picture(Audience /*audience*/) const {
    Picture picture = roster_of(*this);
    picture.phases = std::span(names_of<Phase>()).subspan(index_of(Phase::shooting), 2);
    return picture;
}

std::vector<Due> Scoresheet::dues() const {
    std::vector<Due> dues;
    if (progress().over) return dues;
    for (const Contact& contact : record.contacts) {
        if (auto due = due_between(*this, contact)) dues.push_back(std::move(*due));
    }
    add_breaking_points(dues, *setup, picture(Audience()));
    return dues;
}

void Scoresheet::next_phase(Dice& /*dice*/, Log& log) {
    if (record.phase == Phase::shooting) {
        take_losses(*this, log);
        record.phase = Phase::melee;
        log.note({}, "Melee").as(Event::Kind::phase);
        return;
    }
    end_melee(*this, log);
    end_turn(*this, Phase::shooting, log);
    // Even if the battle is over, since the game master may have it go on.
    for (Unit& unit : record.units) unit.conduct = {.from = unit.area};
}

// Before version 3 a table recorded no charges, and a contact's `is_new` meant that it had yet to
// be fought in the turn. That flag is overwritten here, so who has struck is told from the units.
void Scoresheet::upgrade(int version) {
    Battle::upgrade(version);
    if (version >= 3) return;
    const auto has_men_to_spare = [&](UnitId id) {
        const int committed = unit(id).conduct.men_committed;
        return committed > 0 && committed + unit(id).men / enemies_of(id) <= unit(id).men;
    };
    const auto has_fought = [&](UnitId id) { return unit(id).has(Deed::fought); };
    for (Contact& contact : record.contacts) {
        const std::array pair{contact.attacker, contact.defender};
        contact.is_new = false;
        contact.attacker_has_struck = contact.defender_has_struck =
            std::ranges::all_of(pair, has_fought) && !std::ranges::all_of(pair, has_men_to_spare);
    }
    for (Unit& each : record.units)
        each.conduct.deeds.set(Deed::rallied, each.errand() == Errand::rally);
}

}  // namespace astragal::age_of_magic

#include "rules/age_of_magic/umpired_attacks.hpp"

#include "base/text.hpp"
#include "rules/age_of_magic/combat.hpp"
#include "rules/age_of_magic/procedures.hpp"
#include "rules/age_of_magic/risks.hpp"

namespace astragal::age_of_magic {
namespace {

/// An attack, with all that the game master has said of it.
struct Ruled {
    UnitId unit;
    UnitId target;
    Attack attack;
    int cap;
    int risk;
};

Ruled ruled(const Scoresheet& sheet, const Particulars& given, const std::string& key, UnitId id,
            UnitId target, const Attack& attack) {
    const int cap = most_risk_on(basic_value(attack, sheet.rules()), sheet.rules());
    return {id, target, attack, cap, risk_in(given, key, cap)};
}

void settle_attacks(Scoresheet& sheet, const std::vector<Ruled>& attacks, Dice& dice, Log& log) {
    for (const Ruled& each : attacks) {
        note_leave(each.risk, each.cap, sheet.name(each.unit), log);
        carry_out(sheet, each.attack, each.risk, each.unit, each.target, dice, log);
    }
}

std::vector<Forecast> forecast_attacks(const Scoresheet& sheet, const std::vector<Ruled>& attacks) {
    std::vector<Forecast> forecasts;
    forecasts.reserve(attacks.size());
    for (const Ruled& each : attacks)
        forecasts.push_back(
            {"The losses of " + sheet.name(each.target), with_risk(each.attack.call(), each.risk)});
    return forecasts;
}

std::vector<Ruled> shots_in(const Scoresheet& sheet, const Particulars& given) {
    Attack shot = plain_attack(sheet, Arm::missile, given.unit(), given.target());
    shot.is_moving = given.flag("moving");
    return {ruled(sheet, given, "risk", given.unit(), given.target(), shot)};
}

enum class Posture : std::uint8_t { fighting, charging, counter_charging, braced, disengaging };
BOOST_DESCRIBE_ENUM(Posture, fighting, charging, counter_charging, braced, disengaging)

template <class Contacts>
auto contact_of(Contacts& contacts, UnitId one, UnitId other) {
    return std::ranges::find_if(
        contacts, [&](const Contact& each) { return each.involves(one) && each.involves(other); });
}

bool has_caught(const Scoresheet& sheet, UnitId id, UnitId enemy) {
    return sheet.unit(id).conduct.plan == Plan{Errand::charge, enemy};
}

/// In a new melee, the charger is the one that caught the other, or else the first to be named.
Posture usual_posture(const Scoresheet& sheet, Picked picked, UnitId id, bool is_fresh) {
    const Unit& unit = sheet.unit(id);
    if (unit.errand() == Errand::disengage) return Posture::disengaging;
    if (!is_fresh) return Posture::fighting;
    const bool is_reversed = has_caught(sheet, picked.back(), picked.front());
    if (id == (is_reversed ? picked.back() : picked.front())) return Posture::charging;
    // AM-26
    const bool braces = !unit.is_mounted && !unit.conduct.response && !sheet.is_engaged(id);
    return braces ? Posture::braced : Posture::fighting;
}

// AM-19
int share_of_men(const Scoresheet& sheet, const Particulars& given, UnitId id) {
    return sheet.unit(id).men / given.number(sheet.key(id, "enemies"));
}

std::vector<Ruled> blows_in(const Scoresheet& sheet, const Particulars& given) {
    std::vector<Ruled> blows;
    for (const auto& [id, enemy] :
         {std::pair{given.unit(), given.target()}, std::pair{given.target(), given.unit()}}) {
        const auto posture = given.choice<Posture>(sheet.key(id, "is"));
        if (posture == Posture::disengaging) continue;
        Attack blow = plain_attack(sheet, Arm::melee, id, enemy);
        // Melees come one pair at a time, so an earlier one may have taken more than its share.
        const int free = std::max(blow.size - sheet.unit(id).conduct.men_committed, 0);
        blow.size = std::min(share_of_men(sheet, given, id), free);
        blow.facing = given.choice<Facing>(sheet.key(id, "strikes"));
        blow.is_charging = posture == Posture::charging;
        if (given.choice<Facing>(sheet.key(enemy, "strikes")) == Facing::front) {  // AM-26
            blow.is_counter_charging = posture == Posture::counter_charging && blow.is_mounted;
            blow.is_braced =
                posture == Posture::braced && !blow.is_mounted && sheet.unit(enemy).is_mounted;
        }
        blows.push_back(ruled(sheet, given, sheet.key(id, "risk"), id, enemy, blow));
    }
    return blows;
}

}  // namespace

Questions shoot_form(const Scoresheet& sheet, Picked picked) {
    const UnitId id = picked.front();
    if (!sheet.are_enemies_in(Phase::shooting, picked) || sheet.unit(id).missile == 0)
        return std::nullopt;
    if (sheet.unit(id).has(Deed::shot))
        sheet.require(id, Refusal{"{unit} has shot in this turn", am(13)});
    for (const UnitId each : picked) {
        if (sheet.is_engaged(each))
            sheet.require(each,
                          Refusal{"nobody shoots into or out of the melee of {unit}", am(25)});
    }
    return {{optional_risk("risk", sheet), Parameter::flag("moving", "it shoots on the move",
                                                           shoots_on_the_move(sheet.unit(id)))}};
}

void settle_shot(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    settle_attacks(sheet, shots_in(sheet, given), dice, log);
}

std::vector<Forecast> forecast_shot(const Scoresheet& sheet, const Particulars& given) {
    return forecast_attacks(sheet, shots_in(sheet, given));
}

Questions melee_form(const Scoresheet& sheet, Picked picked) {
    if (!sheet.are_enemies_in(Phase::melee, picked)) return std::nullopt;
    const auto contact = contact_of(sheet.record.contacts, picked.front(), picked.back());
    const bool is_fresh = contact == sheet.record.contacts.end();
    if (!is_fresh && !contact->is_new)
        sheet.require(picked.front(), Refusal{"{unit} and {other} have fought in this turn", am(13),
                                              picked.back()});
    std::vector<Parameter> form;
    for (const UnitId id : picked) {
        if (sheet.unit(id).errand() == Errand::rally)
            sheet.require(
                id, Refusal{"{unit} has rolled to rally, which comes after every melee", am(13)});
        const UnitId enemy = id == picked.front() ? picked.back() : picked.front();
        const int enemies = sheet.enemies_of(id) + (is_fresh ? 1 : 0);
        form.insert(form.end(),
                    {optional_risk(sheet.key(id, "risk"), sheet),
                     choice_of(sheet.key(id, "is"), "how it meets the other",
                               usual_posture(sheet, picked, id, is_fresh)),
                     choice_of(sheet.key(id, "strikes"), "the side of the other",
                               has_caught(sheet, id, enemy) ? Facing::rear : Facing::front),
                     Parameter::number(sheet.key(id, "enemies"), "among which it divides its men",
                                       1, std::max(enemies, 10))
                         .by_default(enemies)});
    }
    return form;
}

void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const std::vector<Ruled> blows = blows_in(sheet, given);
    for (const Ruled& blow : blows) {
        int& committed = sheet.unit(blow.unit).conduct.men_committed;
        if (blow.attack.size < share_of_men(sheet, given, blow.unit))
            log.note({am(19)},
                     "{} has struck with {} already, and has {} for this blow. To divide them "
                     "evenly, give the number of its enemies from its first melee of the turn.",
                     sheet.name(blow.unit), Count{committed, "man", "men"}, blow.attack.size);
        committed += blow.attack.size;
    }
    settle_attacks(sheet, blows, dice, log);
    std::vector<Contact>& contacts = sheet.record.contacts;
    const auto contact = contact_of(contacts, given.unit(), given.target());
    if (contact != contacts.end()) contacts.erase(contact);
    contacts.push_back({given.unit(), given.target(), false});
    for (const UnitId id : {given.unit(), given.target()}) {
        if (given.choice<Posture>(sheet.key(id, "is")) != Posture::disengaging) continue;
        sheet.unit(id).conduct.plan = {Errand::disengage};
        log.note({am(19)}, "{} disengages, and strikes no blow.", sheet.name(id));
    }
}

std::vector<Forecast> forecast_melee(const Scoresheet& sheet, const Particulars& given) {
    return forecast_attacks(sheet, blows_in(sheet, given));
}

}  // namespace astragal::age_of_magic

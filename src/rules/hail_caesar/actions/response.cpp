#include "rules/hail_caesar/actions/response.hpp"

#include "rules/hail_caesar/actions/volley.hpp"

namespace astragal::hail_caesar {

Objection why_cannot_charge(bool is_shaken, Formation own, Formation enemy) {
    if (is_shaken) return Refusal{"{unit} is shaken, and cannot charge until rallied", hc(7)};
    if (own == Formation::column) return Refusal{"{unit} cannot charge in column", hc(76)};
    if (own == Formation::square) return stands_in_square;
    if (own == Formation::open && enemy != Formation::open)
        return Refusal{"{unit} is in open order, and {other} is formed", hc(39)};
    return std::nullopt;
}

bool can_evade(const Profile& profile, Formation formation) {
    return formation == Formation::open ||
           (profile.has(Special::parthian_shot) && formation != Formation::square);
}

Objection why_not_respond(const Charged& unit, Response response, const RuleData& rules) {
    const auto unless = [](bool holds, const char* why, RuleId rule = hc(36)) {
        return holds ? Objection{} : Refusal{why, rule};
    };
    const Profile& profile = unit.profile;
    if (response == Response::stand) return std::nullopt;
    if (unit.is_disordered) return in_disorder;
    if (response == Response::parthian_shot && !profile.has(Special::parthian_shot))
        return Refusal{"{unit} does not have the Parthian shot", hc(63)};
    const bool runs = response == Response::evade || response == Response::parthian_shot;
    if (runs && !can_evade(profile, unit.formation))
        return Refusal{"only troops in open order can evade", hc(36)};
    if (response == Response::evade) return std::nullopt;
    if (response == Response::turn) {
        const bool is_handy = profile.is_cavalry() || profile.traits.has(Trait::elephants);
        return unless(is_handy && unit.struck_in != Facing::front,
                      "only cavalry and elephants charged in flank or rear can turn");
    }

    // HC-74: every side of a square is its front.
    if (unit.struck_in != Facing::front && unit.formation != Formation::square)
        return not_charged_in_front;
    if (response == Response::close_ranks)
        return unless(profile.is_heavy_infantry(), "only heavy infantry can close ranks", hc(27));
    if (response == Response::countercharge) {
        return unless(profile.is_mounted() &&
                          !why_cannot_charge(unit.is_shaken, unit.formation, unit.charger),
                      "only mounted troops that could charge can countercharge");
    }
    return why_cannot_shoot(profile, unit.formation, 0_in, rules);
}

Objection why_not_respond(const Forces& forces, Response response, const Contact& charge) {
    if (response == Response::stand) return std::nullopt;
    const UnitId id = charge.defender;
    const Unit& unit = forces.unit(id);
    const bool is_fighting = forces.roster.is_engaged(id) &&
                             unanswered_charge(forces.roster, id, charge.attacker) == nullptr;
    if (unit.broken || is_fighting) return forces.why_not_free(id);
    if (const Objection objection = forces.why_retiring(id)) return objection;

    const bool stays_put = response == Response::closing_shots || response == Response::close_ranks;
    if (!stays_put && forces.is_held_in_support(id)) return busy_supporting;
    const bool shoots = response == Response::closing_shots || response == Response::parthian_shot;
    if (shoots && unit.deeds.has(Deed::shot)) return already_shot;
    return why_not_respond({forces.profile(id), unit.formation, forces.is_shaken(id),
                            unit.disordered, charge.facing, forces.unit(charge.attacker).formation},
                           response, forces.rules());
}

const Contact* unanswered_charge(const Roster& roster, UnitId id, UnitId charger) {
    const Unit& unit = roster.units[id];
    if (roster.units[charger].round != Round::charging || unit.round != Round::first ||
        unit.closed_ranks)
        return nullptr;
    const auto first = std::ranges::find_if(
        roster.contacts, [&](const Contact& contact) { return contact.involves(id); });
    return first != roster.contacts.end() && first->attacker == charger ? &*first : nullptr;
}

}  // namespace astragal::hail_caesar

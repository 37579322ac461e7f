#pragma once

#include "rules/marnon/actions/melee.hpp"

// Nothing here changes what is open to view, or decides whether a die is rolled, until a mine is
// found or fired.

namespace astragal::marnon {

/// MA-16: a listener's die. It is rolled whether or not there is anything to hear, and so is
/// any re-roll.
struct Hearing {
    std::string_view name = "The listener";
    std::optional<bool> is_head_near{};  ///< Known only in a game.
    Troops listeners{};
    bool is_night = false;
    UmpireModifier umpire{};

    /// As things stand, and with no word of what there is to hear.
    [[nodiscard]] static Hearing by(const Siege& siege, UnitId id);

    [[nodiscard]] static Heading heading() {
        return {"listen", "Whether a listener would find a tunnel head that is near enough."};
    }
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"finds", ValueKind::flag}};
    }
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// MA-16: one try by a listener who covers `place`.
void listen(Scene& scene, UnitId id, const Base& place, const UmpireModifier& umpire = {});

/// MA-12 to MA-16: a turn underground, for both sides. Gives the spots that it brought down. The
/// men on those works are then `is_undermined`, until their Fall is settled.
std::vector<Spot> work_mines(Scene& scene, const PerSide<MeleeModifiers>& in_tunnels = {});

namespace action {

/// A standing order, which `listen` carries out each turn. On screen a unit listens where it
/// stands, so the order names no spot.
struct Listen {
    static constexpr auto verb = "listen";
    static constexpr auto title = "Listen there, turn after turn";

    UnitId unit{};
    UnitId target{};
    int spot = 0;

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && siege.is_work(target) && siege.work(target).is_high();
    }
    void describe(FactList& facts, const Siege& siege) {
        describe_spot(facts, spot, siege, {target, siege.spots_of(target) / 2});
    }
    void resolve(Scene& scene) const;
    [[nodiscard]] Listen for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::marnon

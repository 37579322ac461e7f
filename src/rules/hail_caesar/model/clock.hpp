#pragma once

#include "rules/hail_caesar/model/roster.hpp"

namespace astragal::hail_caesar {

// HC-31, between the deployment and the end.
enum class Phase : std::uint8_t { deployment, command, shooting, melee, over };
BOOST_DESCRIBE_ENUM(Phase, deployment, command, shooting, melee, over)

enum class Matter : std::uint8_t {
    charge,     ///< HC-36: how `unit` meets the charge of `other`.
    follow_up,  ///< HC-22: what `unit` does now that `other` has left.
    waver,      ///< HC-18: whether `unit` holds in disorder or retreats.
};
BOOST_DESCRIBE_ENUM(Matter, charge, follow_up, waver)

/// A choice that the owner of `unit` must make before play goes on.
struct Question {
    Matter matter = Matter::charge;
    UnitId unit{};
    UnitId other{};
    int moves = 0;  ///< That the charger has.
    // For a follow-up: how the loser went, the fight to renew, and who goes along.
    Bearing way{};
    Inches distance{};
    std::optional<Contact> contact{};
    std::vector<UnitId> supports{};

    bool operator==(const Question&) const = default;
};
BOOST_DESCRIBE_STRUCT(Question, (), (matter, unit, other, moves, way, distance, contact, supports))

/// How far the game has got. It is data, so a game can stop anywhere.
struct Clock {
    static constexpr bool has_defaults = true;

    int turn = 0;
    Phase phase = Phase::deployment;
    Side acting = Side::first;
    bool reroll_used = false;
    std::vector<Question> questions;  ///< In the order that they are put.
    std::optional<Side> winner;
    /// HC-71: the command phase is to end once the frenzied have made their charges.
    bool orders_over = false;

    [[nodiscard]] Progress progress() const {
        return {turn, phase == Phase::over, winner, name_of(phase), acting};
    }
    bool operator==(const Clock&) const = default;
};
BOOST_DESCRIBE_STRUCT(Clock, (), (turn, phase, acting, reroll_used, questions, winner, orders_over))

}  // namespace astragal::hail_caesar

#pragma once

#include "engine/games/role.hpp"
#include "session/session.hpp"

namespace astragal {

/// Something that the engine adds to the log, after a line of the save.
struct Notice {
    int line = 0;
    std::string text;
    std::optional<Side> secret_of{};

    [[nodiscard]] Event event() const {
        return {.kind = Event::Kind::notice, .text = text, .secret_of = secret_of};
    }
    bool operator==(const Notice&) const = default;
};

/// A command that waits for the players' own dice.
struct HeldCommand {
    struct Answer {
        Side side{};
        std::string typed;

        bool operator==(const Answer&) const = default;
    };

    int line = 0;  ///< The length of the save when it was given. It lapses once that changes.
    Side side{};
    std::string command;
    bool is_chosen = false;  ///< By a player, who may therefore think again.
    PerSide<bool> is_asked{};
    std::vector<Answer> answers{};

    [[nodiscard]] Throws throws() const;
    bool operator==(const HeldCommand&) const = default;
};

/// Who plays.
struct Seating {
    Mode mode{};
    Side host_side{};
    PlayerKind computer = PlayerKind::drill;

    [[nodiscard]] Players players() const;
    [[nodiscard]] Role host_role() const;
    bool operator==(const Seating&) const = default;
};

/// All that the engine knows of a game besides its save, which stays an ordinary one. It is kept in
/// the .booking file, and users know it as the booking.
struct RoomRecord {
    Seating seating;
    bool has_secrets = false;
    std::map<Role, std::string> tokens{};
    PerSide<bool> has_joined{};
    /// The browsers in which each seat has been opened, where the rules have secrets.
    PerSide<std::vector<std::string>> browsers{};
    PerSide<bool> own_dice{};
    std::vector<Notice> notices{};
    std::optional<HeldCommand> held{};
    int held_changes = 0;  ///< Part of the revision, since they add no line to the save.

    // For the list of games, which opens no save.
    std::string title{};
    std::string rule_set{};
    PerSide<std::string> sides{};
    int turn = 0;
    bool is_over = false;
    std::optional<Side> winner{};
    bool was_conceded = false;

    /// The record of a new game, with fresh tokens for its links.
    static RoomRecord of(const Session& session, Seating seating);
    /// Refuses a damaged one.
    static RoomRecord decode(std::string_view text);
    [[nodiscard]] std::string encode() const;

    /// The roles that have a link. At a real table with secrets, each player has one of his own.
    [[nodiscard]] std::vector<Role> roles() const;

    /// Whether the host is still playing someone who cannot see what he does with the save.
    [[nodiscard]] bool is_on_between_friends() const {
        return seating.mode == Mode::Friend && !is_over;
    }

    void note_progress(const Session& session);
    bool operator==(const RoomRecord&) const = default;
};

}  // namespace astragal

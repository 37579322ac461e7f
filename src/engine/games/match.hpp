#pragma once

#include "engine/games/room_record.hpp"
#include "engine/games/search_job.hpp"
#include "engine/wire/steps.hpp"
#include "session/loading.hpp"

namespace astragal {

/// A session whose players are elsewhere. It decides who may do what, holds a command while they
/// roll their own dice, and plays on for the computer. Each act refuses before it changes anything.
class Match {
public:
    /// `watch` is told of each line that is added to the save.
    Match(Session session, RoomRecord record, Watcher watch);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const RoomRecord& record() const { return record_; }
    [[nodiscard]] RoomRecord& record() { return record_; }

    /// What a link may see just now. A shared screen shows the secrets of the side to act.
    [[nodiscard]] Audience audience_of(Role role) const;
    /// Changes with every act that the link may know of, and never comes round again.
    [[nodiscard]] std::string revision(Role role) const;
    /// Who is to give a command or a handful. If both are, it is the link's own side.
    [[nodiscard]] std::optional<Side> waiting_for(Role role) const;
    /// The side that a link acts for just now.
    [[nodiscard]] std::optional<Side> side_of(Role role) const;
    [[nodiscard]] bool is_computer(Side side) const;
    [[nodiscard]] bool is_game_master(Role role) const;
    /// The view from which a link is to give a command, if it is.
    [[nodiscard]] std::optional<View> deciding(Role role) const;
    /// How far the held command has got, if there is one.
    [[nodiscard]] const std::optional<Session::Attempt>& attempt() const { return attempt_; }
    /// The game as it stood when the phase of the wanted roll began, or else as it stands.
    [[nodiscard]] Snapshot snapshot() const;
    [[nodiscard]] bool can_undo(Role role) const;
    [[nodiscard]] bool can_go_back(Role role) const;

    /// Refuses, with the reason, a link that is not deciding.
    [[nodiscard]] View require_deciding(Role role) const;
    /// The same, and also refuses a command that is another's secret to give.
    [[nodiscard]] View require_entitled(Role role, const std::string& command) const;
    /// At a real table, a secret is for its player's link, and all else for the umpire's.
    [[nodiscard]] bool is_entitled(Role role, std::optional<Side> secret_of) const;
    /// What the drill would do in that link's place.
    [[nodiscard]] std::string suggestion(Role role) const;

    void command(Role role, const std::string& text);
    void undo(Role role);
    void answer(Role role, const std::string& typed);
    void go_back(Role role);
    /// Has the drill decide for this side until the phase changes.
    void delegate(Role role);
    void concede(Role role);
    void set_own_dice(Role role, Side side, bool is_on);
    /// Adds a notice to the record, unless it would repeat the last.
    void announce(std::string text, std::optional<Side> secret_of = std::nullopt);

    /// Gives the next command if it needs no player and no search. False if there is none.
    bool play_on();

    /// The computer's side, if it must look ahead before it can go on.
    [[nodiscard]] std::optional<Side> must_think() const;
    /// For the computer's seat its next command, and for a person's a hint.
    [[nodiscard]] SearchJob search_job_for(Side side) const {
        return {session_, side, players_[side]};
    }
    /// Keeps a search's plan, and gives its command if that is the computer's. False if it came too
    /// late.
    bool accept(const SearchJob& job);
    /// How far the computer has got, from 0 to 1, while it is thinking.
    [[nodiscard]] std::optional<double> thinking() const {
        return must_think() ? std::optional(search_progress_) : std::nullopt;
    }
    void note_search_progress(double share) { search_progress_ = share; }

private:
    struct Delegation {
        Side side;
        Progress phase;
    };

    /// A player's secret order, which is given again after the umpire has undone past it.
    struct SecretOrder {
        Side side;
        std::string command;
        int turn;
    };

    [[nodiscard]] std::optional<Side> side_to_act(Role role) const;
    [[nodiscard]] std::optional<Command> automatic_command(Side side);
    [[nodiscard]] Command drill(Side side) const;
    void give(Side side, std::string command, bool is_chosen);
    void give_again(const SecretOrder& order);
    /// Takes a command as far as its answers go.
    void advance(HeldCommand held);
    void release();

    Session session_;
    RoomRecord record_;
    Watcher watch_;
    PerSide<Player> players_;  ///< That of a person's seat gives his hints.
    double search_progress_ = 0;
    std::optional<Session::Attempt> attempt_;
    std::optional<Delegation> delegation_;
};

}  // namespace astragal

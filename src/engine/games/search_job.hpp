#pragma once

#include "session/session.hpp"

namespace astragal {

/// One decision of a player who looks ahead. It has its own copy of all that it needs, so any
/// thread can run it while the game goes on.
class SearchJob {
public:
    SearchJob(const Session& session, Side side, Player player)
        : game_(session.game().clone()),
          side_(side),
          player_(std::move(player)),
          random_(session.stream_for(index_of(side))) {}

    /// Goes on from where it left off, until it is done or `has_time` gives false. Where it pauses
    /// makes no difference to its answer.
    void advance(const std::function<bool()>& has_time) {
        bool is_whole = true;
        const auto watch = [&](double share) {
            share_done_ = share;
            return is_whole = has_time();
        };
        Player player = player_;
        const Command command = player.decide(view(), random_, {watch, &playouts_}).value();
        if (!is_whole) return;
        player_ = std::move(player);
        command_ = game_->spell(command);
    }

    [[nodiscard]] bool is_done() const { return !command_.empty(); }
    [[nodiscard]] double share_done() const { return share_done_; }

    /// False if the side now sees another position than the one that was searched.
    [[nodiscard]] bool fits(const Session& session) const {
        return session.game().waits_for(side_) &&
               session.view(index_of(side_)).hash() == view().hash();
    }

    [[nodiscard]] Side side() const { return side_; }
    [[nodiscard]] View view() const { return {*game_, side_}; }
    /// The player, with the plan that the search has made.
    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const std::string& command() const { return command_; }

private:
    std::unique_ptr<Game> game_;
    Side side_;
    Player player_;
    RandomStream random_;
    std::vector<Playout> playouts_;
    double share_done_ = 0;
    std::string command_;
};

}  // namespace astragal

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

    void run(const Onlooker& onlooker) {
        command_ = game_->spell(player_.decide(view(), random_, onlooker).value());
    }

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
    std::string command_;
};

}  // namespace astragal

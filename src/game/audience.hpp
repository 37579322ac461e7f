#pragma once

#include "game/game.hpp"

namespace astragal {

/// Whoever is shown a game. Every picture and event passes through one on its way to a person.
class Audience {
public:
    /// With no side, a spectator.
    explicit constexpr Audience(std::optional<Side> side = std::nullopt) : side_(side) {}
    /// For a game master, or a game that is over or that no person plays.
    static constexpr Audience all_knowing() {
        Audience audience;
        audience.knows_all_ = true;
        return audience;
    }

    [[nodiscard]] constexpr std::optional<Side> side() const { return side_; }
    [[nodiscard]] constexpr bool may_know(std::optional<Side> secret_of) const {
        return !secret_of || knows_all_ || secret_of == side_;
    }
    [[nodiscard]] Picture picture_of(const Game& game) const {
        return knows_all_ ? game.whole_picture() : game.picture(side_);
    }
    [[nodiscard]] std::vector<Event> share_of(std::span<const Event> events) const {
        std::vector<Event> share;
        std::ranges::copy_if(events, std::back_inserter(share),
                             [&](const Event& event) { return may_know(event.secret_of); });
        return share;
    }

    auto operator<=>(const Audience&) const = default;

private:
    std::optional<Side> side_;
    bool knows_all_ = false;
};

}  // namespace astragal

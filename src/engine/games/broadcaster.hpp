#pragma once

#include "engine/games/game_log.hpp"
#include "engine/games/match.hpp"
#include "engine/page.hpp"
#include "protocol/messages.hpp"

namespace astragal {

/// The pages that are open on one game, and what they have yet to be told.
class Broadcaster {
public:
    /// Sends the page the whole position, so nothing may be waiting to be published. Refuses one
    /// too many for its link.
    void add_page(const std::shared_ptr<Page>& page, Role role, const Match& match);
    void remove_page(const Page& page);
    /// Tells every page why, and closes it.
    void clear(std::string_view why);
    [[nodiscard]] bool is_empty() const { return feeds_.empty(); }
    [[nodiscard]] bool has_pages_of(Role role) const { return feeds_.contains(role); }
    /// The part of the log before a place. Refuses a link that has no page open.
    [[nodiscard]] protocol::AskLog::Answer log_before(Role role, int place) const;

    /// Adds a session's latest line to the log, and keeps a step for each link that may know of it.
    void note(const Session& session, const Session::Events& events);
    /// Adds one of the engine's own entries to the log.
    void announce(const Snapshot& snapshot, const Notice& notice);
    /// Sends what was noted, with the status, to links for which either is news.
    /// Call it only once that is in the Store.
    void publish(const Match& match);

private:
    /// The pages of one link, which are all sent the same updates.
    struct Feed {
        StepWriter writer;
        std::vector<protocol::Step> steps{};
        protocol::Json<protocol::Status> status{};  ///< As last sent.
        std::size_t phases_ahead = 0;  ///< The phases of a held command that it has been shown.
        std::map<const Page*, std::weak_ptr<Page>> pages{};
    };

    /// The one step that has the whole position, and the end of the log.
    [[nodiscard]] protocol::Step opening(StepWriter& writer, const Snapshot& snapshot) const;
    [[nodiscard]] PerSide<bool> connected() const;

    std::map<Role, Feed> feeds_;
    GameLog log_;
};

}  // namespace astragal

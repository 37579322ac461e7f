#pragma once

#include <deque>

#include "server/games/match.hpp"
#include "server/wire/steps.hpp"

namespace astragal {

/// An open page. Any thread may call it.
class Page {
public:
    virtual ~Page() = default;
    virtual void send(std::shared_ptr<const std::string> message) = 0;
    /// After sending what it has been given.
    virtual void close() = 0;
};

/// The pages that are open on one game, and what they have yet to be told.
class Gallery {
public:
    /// Sends the page the whole position, so nothing may be waiting to be published. Refuses one
    /// too many for its link.
    void admit(const std::shared_ptr<Page>& page, Role role, const Match& match);
    void dismiss(const Page& page);
    /// Tells every page why, and closes it.
    void clear(std::string_view why);
    [[nodiscard]] bool is_empty() const { return audiences_.empty(); }

    /// Adds to the log, and keeps a step for each audience. `given` is absent for a notice.
    void note(const Game& game, std::optional<Given> given, const json::array& log_entries);
    /// Sends what was noted, with the status. Call it only once that is on disk.
    void publish(const Match& match);

private:
    struct Audience {
        StepWriter writer;
        json::array steps{};
        std::map<const Page*, std::weak_ptr<Page>> pages{};
    };

    [[nodiscard]] PerSide<bool> connected() const;

    std::map<Role, Audience> audiences_;
    std::deque<json::value> end_of_log_;
};

/// A Refusal of web/src/protocol/messages.ts.
std::shared_ptr<const std::string> refusal_message(std::optional<int> id, std::string_view why,
                                                   bool is_stale = false);

}  // namespace astragal

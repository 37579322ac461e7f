#pragma once

#include "engine/executor.hpp"
#include "engine/games/link.hpp"
#include "engine/page.hpp"

namespace astragal {

/// Carries one page's messages to the game that its link opens. No call waits: the page is sent
/// the answers, and any failure, as the Executor gets to them.
class Channel {
public:
    explicit Channel(Link link) : link_(std::move(link)) {}

    /// Call this first. The page is sent the whole position, and then an update for each change.
    void open(std::shared_ptr<Page> page);
    /// Messages are handled in order, except that a ping is answered at once. `when_handled` may
    /// be called on any thread.
    void receive(std::string message, Job when_handled = [] {}) const;
    /// Call this last, whichever end has closed the connection.
    void close() const;

private:
    Link link_;
    std::shared_ptr<Page> page_;
};

}  // namespace astragal

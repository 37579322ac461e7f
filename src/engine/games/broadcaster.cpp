#include "engine/games/broadcaster.hpp"

#include <ranges>

#include "engine/games/messages.hpp"
#include "engine/games/replay.hpp"
#include "engine/limits.hpp"
#include "engine/wire/log.hpp"
#include "engine/wire/values.hpp"

namespace astragal {
namespace {

std::size_t phases_ahead_in(const Match& match) {
    return match.attempt() ? match.attempt()->phases.size() : 0;
}

}  // namespace

void Broadcaster::add_page(const std::shared_ptr<Page>& page, Role role, const Match& match) {
    if (feeds_.contains(role) && feeds_.at(role).pages.size() >= limits::pages_for_a_link)
        refuse("this link is open in {} pages, which is the limit", limits::pages_for_a_link);
    // The pages of a link count the log alike, so they share an audience.
    StepWriter writer(feeds_.contains(role) ? feeds_.at(role).writer.audience()
                                            : match.audience_of(role));
    protocol::Update update{.is_fresh = true};
    update.steps.push_back(opening(writer, match.snapshot()));
    Feed& feed = feeds_.try_emplace(role, Feed{std::move(writer)}).first->second;
    feed.phases_ahead = phases_ahead_in(match);
    feed.pages[page.get()] = page;
    update.status = feed.status = status_json(match, role, connected());
    page->send(update_message(update));
}

void Broadcaster::remove_page(const Page& page) {
    for (Feed& feed : feeds_ | std::views::values) feed.pages.erase(&page);
    std::erase_if(feeds_, [](const auto& each) { return each.second.pages.empty(); });
}

void Broadcaster::clear(std::string_view why) {
    for (const Feed& feed : feeds_ | std::views::values) {
        for (const auto& each : feed.pages | std::views::values) {
            const std::shared_ptr<Page> page = each.lock();
            if (!page) continue;
            page->send(refusal_message(std::nullopt, why));
            page->close();
        }
    }
    feeds_.clear();
    log_ = {};
}

protocol::AskLog::Answer Broadcaster::log_before(Role role, int place) const {
    if (!feeds_.contains(role)) refuse("this page has been closed");
    if (place < 0) refuse("before: a place in the log is at least 0");
    return log_.before(feeds_.at(role).writer.audience(), static_cast<std::size_t>(place)).entries;
}

void Broadcaster::note(const Session& session, const Session::Events& events) {
    for (const Event& event : events) log_.add(event);
    for (Feed& feed : feeds_ | std::views::values) {
        const Audience audience = feed.writer.audience();
        if (!audience.may_know(session.last_secret_of())) continue;
        feed.steps.push_back(feed.writer.step(Snapshot::of(session), last_given(session),
                                              list_of(audience.share_of(events), event_json)));
        feed.phases_ahead = 0;
    }
}

void Broadcaster::announce(const Snapshot& snapshot, const Notice& notice) {
    const Event event = notice.event();
    log_.add(event);
    for (Feed& feed : feeds_ | std::views::values) {
        if (feed.writer.audience().may_know(notice.secret_of))
            feed.steps.push_back(feed.writer.step(snapshot, std::nullopt, {event_json(event)}));
    }
}

void Broadcaster::publish(const Match& match) {
    for (auto& [role, feed] : feeds_) {
        // A shared screen that changes hands starts afresh, with none of the last player's secrets.
        const bool is_fresh = feed.writer.audience() != match.audience_of(role) &&
                              match.session().game().keeps_secrets();
        if (is_fresh) {
            feed.writer = StepWriter(match.audience_of(role));
            feed.steps = {opening(feed.writer, match.snapshot())};
        }
        // A command that waits for dice may have led on to other phases, or been taken back.
        const std::size_t ahead = phases_ahead_in(match);
        if (std::exchange(feed.phases_ahead, ahead) != ahead && !is_fresh)
            feed.steps.push_back(feed.writer.step(match.snapshot(), std::nullopt, {}));
        protocol::Json<protocol::Status> status = status_json(match, role, connected());
        // Even an empty update would tell that the other side had done something.
        if (feed.steps.empty() && status == feed.status) continue;
        feed.status = std::move(status);
        const auto update = update_message(
            {.is_fresh = is_fresh, .steps = std::exchange(feed.steps, {}), .status = feed.status});
        for (const auto& each : feed.pages | std::views::values) {
            if (const std::shared_ptr<Page> page = each.lock()) page->send(update);
        }
    }
}

protocol::Step Broadcaster::opening(StepWriter& writer, const Snapshot& snapshot) const {
    GameLog::Excerpt end = log_.before(writer.audience());
    protocol::Step step = writer.step(snapshot, std::nullopt, std::move(end.entries));
    step.earlier = end.earlier;
    return step;
}

PerSide<bool> Broadcaster::connected() const {
    PerSide<bool> is_connected{};
    for (const Side side : both_sides)
        is_connected[side] = feeds_.contains(Role::both) || feeds_.contains(role_of(side));
    return is_connected;
}

}  // namespace astragal

#include "engine/games/gallery.hpp"

#include <ranges>

#include <boost/json/serialize.hpp>

#include "engine/games/messages.hpp"
#include "engine/games/replay.hpp"
#include "engine/limits.hpp"

namespace astragal {
namespace {

std::size_t phases_ahead_in(const Match& match) {
    return match.attempt() ? match.attempt()->phases.size() : 0;
}

std::shared_ptr<const std::string> update_message(bool is_fresh, json::array steps,
                                                  json::object status) {
    json::object update{{"type", "update"}, {"isFresh", is_fresh}};
    update["steps"] = std::move(steps);
    update["status"] = std::move(status);
    return std::make_shared<const std::string>(json::serialize(update));
}

}  // namespace

void Gallery::admit(const std::shared_ptr<Page>& page, Role role, const Match& match) {
    if (benches_.contains(role) && benches_.at(role).pages.size() >= limits::pages_for_a_link)
        refuse("this link is open in {} pages, which is the limit", limits::pages_for_a_link);
    // The pages of a link count the log alike, so they share an audience.
    StepWriter writer(benches_.contains(role) ? benches_.at(role).writer.audience()
                                              : match.audience_of(role));
    json::array steps = opening(writer, match.snapshot());
    Bench& bench = benches_.try_emplace(role, Bench{std::move(writer)}).first->second;
    bench.phases_ahead = phases_ahead_in(match);
    bench.pages[page.get()] = page;
    bench.status = status_json(match, role, connected());
    page->send(update_message(true, std::move(steps), bench.status));
}

void Gallery::dismiss(const Page& page) {
    for (Bench& bench : benches_ | std::views::values) bench.pages.erase(&page);
    std::erase_if(benches_, [](const auto& each) { return each.second.pages.empty(); });
}

void Gallery::clear(std::string_view why) {
    for (const Bench& bench : benches_ | std::views::values) {
        for (const auto& each : bench.pages | std::views::values) {
            const std::shared_ptr<Page> page = each.lock();
            if (!page) continue;
            page->send(refusal_message(std::nullopt, why));
            page->close();
        }
    }
    benches_.clear();
    log_ = {};
}

json::value Gallery::log_before(Role role, int place) const {
    if (!benches_.contains(role)) refuse("this page has been closed");
    if (place < 0) refuse("before: a place in the log is at least 0");
    return log_.before(benches_.at(role).writer.audience(), static_cast<std::size_t>(place))
        .entries;
}

void Gallery::note(const Session& session, const Session::Events& events) {
    for (const Event& event : events) log_.add(log_entry_json(event), event.secret_of);
    for (Bench& bench : benches_ | std::views::values) {
        const Audience audience = bench.writer.audience();
        if (!audience.may_know(session.last_secret_of())) continue;
        bench.steps.push_back(
            bench.writer.step(Snapshot::of(session), last_given(session),
                              array_of(audience.share_of(events), log_entry_json)));
        bench.phases_ahead = 0;
    }
}

void Gallery::announce(const Snapshot& snapshot, const Notice& notice) {
    const json::object entry = log_entry_json(notice.event());
    log_.add(entry, notice.secret_of);
    for (Bench& bench : benches_ | std::views::values) {
        if (bench.writer.audience().may_know(notice.secret_of))
            bench.steps.push_back(bench.writer.step(snapshot, std::nullopt, json::array(1, entry)));
    }
}

void Gallery::publish(const Match& match) {
    for (auto& [role, bench] : benches_) {
        // A shared screen that changes hands starts afresh, with none of the last player's secrets.
        const bool is_fresh = bench.writer.audience() != match.audience_of(role) &&
                              match.session().game().keeps_secrets();
        if (is_fresh) {
            bench.writer = StepWriter(match.audience_of(role));
            bench.steps = opening(bench.writer, match.snapshot());
        }
        // A command that waits for dice may have led on to other phases, or been taken back.
        const std::size_t ahead = phases_ahead_in(match);
        if (std::exchange(bench.phases_ahead, ahead) != ahead && !is_fresh)
            bench.steps.push_back(bench.writer.step(match.snapshot(), std::nullopt, {}));
        json::object status = status_json(match, role, connected());
        // Even an empty update would tell that the other side had done something.
        if (bench.steps.empty() && status == bench.status) continue;
        bench.status = std::move(status);
        const auto update =
            update_message(is_fresh, std::exchange(bench.steps, json::array()), bench.status);
        for (const auto& each : bench.pages | std::views::values) {
            if (const std::shared_ptr<Page> page = each.lock()) page->send(update);
        }
    }
}

json::array Gallery::opening(StepWriter& writer, const Snapshot& snapshot) const {
    GameLog::Excerpt end = log_.before(writer.audience());
    json::object step = writer.step(snapshot, std::nullopt, std::move(end.entries));
    step["earlier"] = end.earlier;
    json::array steps;
    steps.push_back(std::move(step));
    return steps;
}

PerSide<bool> Gallery::connected() const {
    PerSide<bool> is_connected{};
    for (const Side side : both_sides)
        is_connected[side] = benches_.contains(Role::both) || benches_.contains(role_of(side));
    return is_connected;
}

std::shared_ptr<const std::string> refusal_message(std::optional<int> id, std::string_view why,
                                                   bool is_stale) {
    return std::make_shared<const std::string>(json::serialize(json::object{
        {"type", "refusal"}, {"id", or_null(id)}, {"error", why}, {"isStale", is_stale}}));
}

}  // namespace astragal

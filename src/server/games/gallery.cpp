#include "server/games/gallery.hpp"

#include <ranges>

#include <boost/json/serialize.hpp>

#include "server/games/messages.hpp"
#include "server/games/replay.hpp"
#include "server/limits.hpp"

namespace astragal {
namespace {

/// A page that opens gets this much of the log, and the replay has the rest.
constexpr std::size_t log_entries_kept = 300;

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
    StepWriter writer(match.audience_of(role));
    json::array steps = opening(writer, match.session().game());
    Bench& bench = benches_.try_emplace(role, Bench{std::move(writer)}).first->second;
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
    ends_of_log_.clear();
}

void Gallery::note(const Session& session, const Session::Events& events) {
    for (const Event& event : events) add_to_log(log_entry_json(event), event.secret_of);
    for (Bench& bench : benches_ | std::views::values) {
        if (auto step = step_of_line(bench.writer, session, events))
            bench.steps.push_back(std::move(*step));
    }
}

void Gallery::announce(const Game& game, std::string_view notice) {
    add_to_log(notice_json(notice), std::nullopt);
    for (Bench& bench : benches_ | std::views::values) {
        bench.steps.push_back(
            bench.writer.step(game, std::nullopt, array_of(std::array{notice}, notice_json)));
    }
}

void Gallery::publish(const Match& match) {
    for (auto& [role, bench] : benches_) {
        // A shared screen that changes hands starts afresh, with none of the last player's secrets.
        const bool is_fresh = bench.writer.audience() != match.audience_of(role) &&
                              match.session().game().keeps_secrets();
        if (is_fresh) {
            bench.writer = StepWriter(match.audience_of(role));
            bench.steps = opening(bench.writer, match.session().game());
        }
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

void Gallery::add_to_log(json::value entry, std::optional<Side> secret_of) {
    const auto shared = std::make_shared<const json::value>(std::move(entry));
    for (const Audience audience :
         {Audience(), Audience(Side::first), Audience(Side::second), Audience::all_knowing()}) {
        if (!audience.may_know(secret_of)) continue;
        std::deque<Entry>& end = ends_of_log_[audience];
        if (end.size() == log_entries_kept) end.pop_front();
        end.push_back(shared);
    }
}

json::array Gallery::opening(StepWriter& writer, const Game& game) {
    json::array steps;
    steps.push_back(writer.step(
        game, std::nullopt,
        array_of(ends_of_log_[writer.audience()], [](const Entry& entry) { return *entry; })));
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

#include "server/games/gallery.hpp"

#include <ranges>

#include <boost/json/serialize.hpp>

#include "server/games/messages.hpp"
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
    if (audiences_.contains(role) && audiences_.at(role).pages.size() >= limits::pages_for_a_link)
        refuse("this link is open in {} pages, which is the limit", limits::pages_for_a_link);
    StepWriter writer(audience_of(role));
    json::array steps;
    steps.push_back(writer.step(match.session().game(), std::nullopt, array_of(end_of_log_)));
    Audience& audience = audiences_.try_emplace(role, Audience{std::move(writer)}).first->second;
    audience.pages[page.get()] = page;
    page->send(update_message(true, std::move(steps), status_json(match, role, connected())));
}

void Gallery::dismiss(const Page& page) {
    for (Audience& audience : audiences_ | std::views::values) audience.pages.erase(&page);
    std::erase_if(audiences_, [](const auto& each) { return each.second.pages.empty(); });
}

void Gallery::clear(std::string_view why) {
    for (const Audience& audience : audiences_ | std::views::values) {
        for (const auto& each : audience.pages | std::views::values) {
            const std::shared_ptr<Page> page = each.lock();
            if (!page) continue;
            page->send(refusal_message(std::nullopt, why));
            page->close();
        }
    }
    audiences_.clear();
    end_of_log_.clear();
}

void Gallery::note(const Game& game, std::optional<Given> given, const json::array& log_entries) {
    for (const json::value& entry : log_entries) {
        if (end_of_log_.size() == log_entries_kept) end_of_log_.pop_front();
        end_of_log_.push_back(entry);
    }
    for (Audience& audience : audiences_ | std::views::values)
        audience.steps.push_back(audience.writer.step(game, given, log_entries));
}

void Gallery::publish(const Match& match) {
    for (auto& [role, audience] : audiences_) {
        const auto update = update_message(false, std::exchange(audience.steps, json::array()),
                                           status_json(match, role, connected()));
        for (const auto& each : audience.pages | std::views::values) {
            if (const std::shared_ptr<Page> page = each.lock()) page->send(update);
        }
    }
}

PerSide<bool> Gallery::connected() const {
    PerSide<bool> is_connected{};
    for (const Side side : both_sides)
        is_connected[side] = audiences_.contains(Role::both) || audiences_.contains(role_of(side));
    return is_connected;
}

std::shared_ptr<const std::string> refusal_message(std::optional<int> id, std::string_view why,
                                                   bool is_stale) {
    return std::make_shared<const std::string>(json::serialize(json::object{
        {"type", "refusal"}, {"id", or_null(id)}, {"error", why}, {"isStale", is_stale}}));
}

}  // namespace astragal

#include "engine/games/room.hpp"

#include <boost/json/serialize.hpp>

#include "engine/games/messages.hpp"
#include "engine/games/replay.hpp"
#include "engine/limits.hpp"
#include "engine/rejection.hpp"

namespace astragal {
namespace {

/// The computer's commands that share one write to disk, before other games get a turn.
constexpr int commands_in_a_batch = 32;

std::shared_ptr<const std::string> reply_message(int id, json::value answer) {
    json::object reply{{"type", "reply"}, {"id", id}};
    reply["answer"] = std::move(answer);
    return std::make_shared<const std::string>(json::serialize(reply));
}

}  // namespace

void Room::post(Job job) {
    strand_([self = shared_from_this(), job = std::move(job)] { job(); });
}

std::optional<std::string> Room::damage() const {
    const std::scoped_lock lock(damage_mutex_);
    return damage_ && damaged_files_ == folder_->stamp(id_) ? damage_ : std::nullopt;
}

void Room::join(const std::shared_ptr<Page>& page, Role role) {
    try {
        note_visit(role, page->browser());
        gallery_.admit(page, role, match());
    } catch (const std::exception& error) {
        page->send(refusal_message(std::nullopt, folder_->for_guests(error)));
        page->close();
        return;
    }
    if (const auto side = own_side_of(role)) match_->booking().has_joined[*side] = true;
    settle();
}

void Room::hear(const std::shared_ptr<Page>& page, Role role, std::string_view message) {
    if (!match_) return;
    std::optional<int> id;
    try {
        const Fields fields = Fields::parse(message);
        id = fields.integer("id");
        if (fields.text("type") == "hint") {
            think_of_a_hint(page, role, *id);
            return;
        }
        std::optional<json::value> answer =
            fields.text("type") == "log" ? gallery_.log_before(role, fields.integer("before"))
                                         : answer_question(*match_, role, fields);
        if (!answer) {
            perform_act(*match_, role, fields);
            settle();
        }
        if (match_) page->send(reply_message(*id, std::move(answer).value_or(nullptr)));
    } catch (const Stale& error) {
        page->send(refusal_message(id, error.what(), true));
    } catch (const InputError& error) {
        page->send(refusal_message(id, error.what()));
    } catch (const std::exception& error) {
        shut(folder_->for_guests(error));
    }
}

void Room::leave(const Page& page) {
    gallery_.dismiss(page);
    if (match_) settle();
}

const Match& Room::match() {
    if (is_removed_) throw Rejection(HttpStatus::not_found, "the game has been deleted");
    was_wanted_ = true;
    if (match_) return *match_;
    std::optional<std::string> damage;
    try {
        load();
    } catch (const InputError& error) {
        damage = error.what();
        gallery_.clear(*damage);
    }
    const std::scoped_lock lock(damage_mutex_);
    damage_ = damage;
    damaged_files_ = folder_->stamp(id_);
    // The cause may quote the save, so it is for the host alone.
    if (damage) {
        throw Rejection(HttpStatus::conflict,
                        "the game cannot be opened; the host's list of games says why");
    }
    return *match_;
}

void Room::visit(Role role, std::string_view browser) {
    note_visit(role, browser);
    settle();
}

std::string Room::backup() {
    try {
        if (!match().booking().is_over)
            announce("The host has downloaded a backup, which holds the dice to come.");
    } catch (const Rejection&) {
        // A game that will not open is the one most in need of a backup.
        if (is_removed_) throw;
    }
    return folder_->save(id_).text;
}

std::string Room::token_for(Role role) {
    const RoomRecord booking = match().booking();
    if (!booking.tokens.contains(role))
        throw Rejection(HttpStatus::not_found, "this game has no such link");
    const std::optional<Side> side = own_side_of(role);
    if (side && side != booking.seating.host_side && booking.has_joined[*side] && !booking.is_over)
        announce(fmt::format("The host has asked again for the link of {}.", booking.sides[*side]));
    return booking.tokens.at(role);
}

void Room::doze() {
    if (!std::exchange(was_wanted_, false) && gallery_.is_empty()) shut("");
}

void Room::remove() {
    folder_->remove(id_);
    is_removed_ = true;
    shut("the game has been deleted");
}

void Room::load() {
    booking_ = folder_->booking(id_);
    const Source save = folder_->save(id_);
    LoadedSave loaded = load_save(save, [&](const Session& session, const Session::Events& events) {
        gallery_.note(session, events);
        for (const Notice& notice : notices_after(session, booking_.notices))
            gallery_.announce(Snapshot::of(session), notice);
    });
    notices_told_ = booking_.notices.size();
    keep_saving(loaded, save, std::nullopt);
    loaded.session.reseat(booking_.seating.players());
    lines_ = 0;
    const auto watch = [this](const Session& session, const Session::Events& events) {
        gallery_.note(session, events);
    };
    match_ = std::make_unique<Match>(std::move(loaded.session), booking_, watch);
}

void Room::note_visit(Role role, std::string_view browser) {
    const std::optional<Side> side = own_side_of(role);
    if (!match().booking().has_secrets || match_->booking().is_over || !side) return;
    std::vector<std::string>& known = match_->booking().browsers[*side];
    if (std::ranges::count(known, browser) > 0) return;
    if (gallery_.has_pages_of(role) || !known.empty()) {
        match_->announce(
            fmt::format("Another page has opened the seat of {}, and can see its secrets.",
                        match_->booking().sides[*side]),
            side);
    }
    if (!browser.empty() && known.size() < limits::pages_for_a_link) known.emplace_back(browser);
}

void Room::announce(std::string text) {
    match_->announce(std::move(text));
    settle();
    if (!match_) throw std::runtime_error("the game's log cannot be written");
}

void Room::settle() {
    try {
        for (const auto& notices = match_->booking().notices; notices_told_ < notices.size();)
            gallery_.announce(match_->snapshot(), notices[notices_told_++]);

        // 1. The computer plays on, but only while somebody is there to see it.
        //    Its secret commands are not counted, or the size of a batch would tell of them.
        int played = 0;
        while (played < commands_in_a_batch && !gallery_.is_empty() && match_->play_on())
            played += match_->session().last_secret_of() ? 0 : 1;

        // 2. The disk: first the save, since a held command lapses by its length.
        const Session& session = match_->session();
        if (std::exchange(lines_, session.lines()) != session.lines()) session.sync();
        match_->booking().note_progress(session);
        if (booking_ != match_->booking()) {
            folder_->rebook(id_, match_->booking());
            booking_ = match_->booking();
        }

        // 3. The pages.
        is_watched_ = !gallery_.is_empty() && !session.game().progress().over;
        if (const auto side = match_->must_think(); side && is_watched_)
            think_for_the_computer(*side);
        gallery_.publish(*match_);
        if (played < commands_in_a_batch) return;
        post([this] {
            if (match_) settle();
        });
    } catch (const std::exception& error) {
        shut(folder_->for_guests(error));
    }
}

void Room::think(Side side, Onlooker onlooker, std::function<void(const SearchJob&)> use) {
    const auto thought = std::make_shared<SearchJob>(match_->thought_for(side));
    thinkers_->post(
        [self = shared_from_this(), thought, onlooker = std::move(onlooker), use = std::move(use)] {
            bool is_whole = true;
            std::exception_ptr failure;
            try {
                thought->work_out([&](double share) {
                    return is_whole = is_whole && self->is_watched_ && onlooker(share);
                });
            } catch (const std::exception&) {
                failure = std::current_exception();
            }
            self->post([self, thought, use, is_whole, failure] {
                self->thinking_.erase(thought->side());
                try {
                    if (failure) std::rethrow_exception(failure);
                    if (self->match_ && is_whole) use(*thought);
                    if (self->match_) self->settle();
                } catch (const std::exception& error) {
                    self->shut(self->folder_->for_guests(error));
                }
            });
        });
    thinking_.insert(side);
}

void Room::think_for_the_computer(Side side) {
    using Clock = std::chrono::steady_clock;
    if (thinking_.contains(side)) return;
    match_->note_thinking(0);
    const auto show = [this, next = Clock::now() +
                                    limits::between_signs_of_thought](double share) mutable {
        if (Clock::now() < next) return true;
        next = Clock::now() + limits::between_signs_of_thought;
        post([this, share] {
            if (!match_) return;
            match_->note_thinking(share);
            settle();
        });
        return true;
    };
    think(side, show, [this](const SearchJob& thought) { match_->accept(thought); });
}

void Room::think_of_a_hint(const std::shared_ptr<Page>& page, Role role, int id) {
    const Side side = match_->require_deciding(role).side();
    if (match_->session().is_umpired()) refuse("the computer cannot play on a real table");
    if (thinking_.contains(side)) refuse("a hint is being worked out already");
    const auto answer = [this, id, asker = std::weak_ptr(page)](const SearchJob& thought) {
        const auto waiting = asker.lock();
        if (!waiting) return;
        waiting->send(
            match_->accept(thought)
                ? reply_message(id, hint_json(thought))
                : refusal_message(id, "the game has moved on since that was asked", true));
    };
    think(side, [](double /*share*/) { return true; }, answer);
}

// After a failure, memory and disk may differ. Pages come back by themselves, to what is on disk.
void Room::shut(std::string_view why) {
    gallery_.clear(why);
    is_watched_ = false;
    match_.reset();
}

}  // namespace astragal

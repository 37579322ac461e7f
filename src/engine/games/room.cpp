#include "engine/games/room.hpp"

#include "engine/games/messages.hpp"
#include "engine/games/replay.hpp"
#include "engine/limits.hpp"
#include "engine/rejection.hpp"

namespace astragal {
namespace {

/// The computer's commands that share one sync of the store, before other games get a turn.
constexpr int commands_in_a_batch = 32;

}  // namespace

void Room::post(Job job) {
    strand_([self = shared_from_this(), job = std::move(job)] { job(); });
}

std::optional<std::string> Room::damage() const {
    const std::scoped_lock lock(damage_mutex_);
    return damage_ && damaged_files_ == repository_->stamp(id_) ? damage_ : std::nullopt;
}

void Room::join(const std::shared_ptr<Page>& page, Role role) {
    try {
        note_visit(role, page->browser());
        broadcaster_.add_page(page, role, match());
    } catch (const std::exception& error) {
        page->send(refusal_message(std::nullopt, repository_->for_guests(error)));
        page->close();
        return;
    }
    if (const auto side = own_side_of(role)) match_->record().has_joined[*side] = true;
    save_and_publish();
}

void Room::receive(const std::shared_ptr<Page>& page, Role role, std::string_view text) {
    if (!match_) return;
    std::optional<int> id;
    try {
        const PageMessage message(text);
        id = message.id();
        const auto content = message.content();
        if (const auto* question = std::get_if<protocol::Question>(&content))
            return answer(page, role, *id, *question);
        perform_act(*match_, role, std::get<protocol::Act>(content), message);
        save_and_publish();
        if (match_) page->send(reply_message(*id));
    } catch (const Stale& error) {
        page->send(refusal_message(id, error.what(), true));
    } catch (const InputError& error) {
        page->send(refusal_message(id, error.what()));
    } catch (const std::exception& error) {
        unload(repository_->for_guests(error));
    }
}

void Room::leave(const Page& page) {
    broadcaster_.remove_page(page);
    if (match_) save_and_publish();
}

const Match& Room::match() {
    if (is_removed_) throw Rejection(HttpStatus::not_found, "the game has been deleted");
    if (holds_ > 0) throw Rejection(HttpStatus::unavailable, "the game is being restored");
    was_wanted_ = true;
    if (match_) return *match_;
    std::optional<std::string> damage;
    try {
        load();
    } catch (const InputError& error) {
        damage = error.what();
        broadcaster_.clear(*damage);
    }
    const std::scoped_lock lock(damage_mutex_);
    damage_ = damage;
    damaged_files_ = repository_->stamp(id_);
    // The cause may quote the save, so it is for the host alone.
    if (damage) {
        throw Rejection(HttpStatus::conflict,
                        "the game cannot be opened; the host's list of games says why");
    }
    return *match_;
}

void Room::visit(Role role, std::string_view browser) {
    note_visit(role, browser);
    save_and_publish();
}

std::string Room::backup() {
    try {
        if (!match().record().is_over)
            announce("The host has downloaded a backup, which holds the dice to come.");
    } catch (const Rejection&) {
        // A game that will not open is the one most in need of a backup.
        if (is_removed_) throw;
    }
    return repository_->save(id_).text;
}

std::string Room::token_for(Role role) {
    const RoomRecord& record = match().record();
    if (!record.tokens.contains(role))
        throw Rejection(HttpStatus::not_found, "this game has no such link");
    return record.tokens.at(role);
}

void Room::note_invitation(Role role) {
    const RoomRecord& record = match().record();
    const std::optional<Side> side = own_side_of(role);
    if (side && side != record.seating.host_side && record.has_joined[*side] && !record.is_over)
        announce(fmt::format("The host has asked again for the link of {}.", record.sides[*side]));
}

void Room::unload_if_idle() {
    if (!std::exchange(was_wanted_, false) && broadcaster_.is_empty()) unload("");
}

void Room::hold() {
    ++holds_;
    unload("");
}

void Room::remove() {
    repository_->remove(id_);
    is_removed_ = true;
    unload("the game has been deleted");
}

void Room::load() {
    record_ = repository_->record(id_);
    Session resumed =
        repository_->resume(id_, [&](const Session& session, const Session::Events& events) {
            broadcaster_.note(session, events);
            for (const Notice& notice : notices_after(session, record_.notices))
                broadcaster_.announce(Snapshot::of(session), notice);
        });
    notices_published_ = record_.notices.size();
    resumed.reseat(record_.seating.players());
    lines_ = 0;
    const auto watch = [this](const Session& session, const Session::Events& events) {
        broadcaster_.note(session, events);
    };
    match_ = std::make_unique<Match>(std::move(resumed), record_, watch);
}

void Room::answer(const std::shared_ptr<Page>& page, Role role, int id,
                  const protocol::Question& question) {
    if (auto found = answer_question(*match_, role, question)) {
        page->send(reply_message(id, std::move(*found)));
    } else if (const auto* log = std::get_if<protocol::AskLog>(&question)) {
        page->send(reply_message(id, log_answer(broadcaster_.log_before(role, log->before))));
    } else {
        search_for_hint(page, role, id);
    }
}

void Room::note_visit(Role role, std::string_view browser) {
    const std::optional<Side> side = own_side_of(role);
    if (!match().record().has_secrets || match_->record().is_over || !side) return;
    std::vector<std::string>& known = match_->record().browsers[*side];
    if (std::ranges::count(known, browser) > 0) return;
    if (broadcaster_.has_pages_of(role) || !known.empty()) {
        match_->announce(
            fmt::format("Another page has opened the seat of {}, and can see its secrets.",
                        match_->record().sides[*side]),
            side);
    }
    if (!browser.empty() && known.size() < limits::pages_for_a_link) known.emplace_back(browser);
}

void Room::announce(std::string text) {
    match_->announce(std::move(text));
    save_and_publish();
    if (!match_) throw std::runtime_error("the game's log cannot be written");
}

void Room::save_and_publish() {
    try {
        for (const auto& notices = match_->record().notices; notices_published_ < notices.size();)
            broadcaster_.announce(match_->snapshot(), notices[notices_published_++]);

        // 1. The computer plays on, but only while somebody is there to see it.
        //    Its secret commands are not counted, or the size of a batch would tell of them.
        int played = 0;
        while (played < commands_in_a_batch && !broadcaster_.is_empty() && match_->play_on())
            played += match_->session().last_secret_of() ? 0 : 1;

        // 2. The store: first the save, since a held command lapses by its length.
        const Session& session = match_->session();
        if (std::exchange(lines_, session.lines()) != session.lines()) session.sync();
        match_->record().note_progress(session);
        if (record_ != match_->record()) {
            repository_->write_record(id_, match_->record());
            record_ = match_->record();
        }

        // 3. The pages.
        is_watched_ = !broadcaster_.is_empty() && !session.game().progress().over;
        if (const auto side = match_->must_think(); side && is_watched_) search_for_computer(*side);
        broadcaster_.publish(*match_);
        if (played < commands_in_a_batch) return;
        post([this] {
            if (match_) save_and_publish();
        });
    } catch (const std::exception& error) {
        unload(repository_->for_guests(error));
    }
}

void Room::search(Side side, AfterSlice after_slice) {
    search_on(std::make_shared<SearchJob>(match_->search_job_for(side)), std::move(after_slice));
    searching_.insert(side);
}

void Room::search_on(const std::shared_ptr<SearchJob>& job, AfterSlice after_slice) {
    auto slice = [this, self = shared_from_this(), job, after_slice = std::move(after_slice)] {
        std::exception_ptr failure;
        try {
            const Executor& clock = scheduler_->executor();
            job->advance(
                [&, end = clock.now() + limits::search_slice] { return clock.now() < end; });
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        post([this, job, after_slice, failure] {
            const bool goes_on = !failure && !job->is_done() && is_watched_;
            if (!goes_on) searching_.erase(job->side());
            try {
                if (failure) std::rethrow_exception(failure);
                if (match_) after_slice(*job);
                if (goes_on) return search_on(job, after_slice);
                if (match_) save_and_publish();
            } catch (const std::exception& error) {
                searching_.erase(job->side());
                unload(repository_->for_guests(error));
            }
        });
    };
    scheduler_->post(Queue::searches, std::move(slice));
}

void Room::search_for_computer(Side side) {
    if (searching_.contains(side)) return;
    match_->note_search_progress(0);
    progress_shown_ = scheduler_->executor().now();
    search(side, [this](const SearchJob& job) {
        if (job.is_done()) {
            match_->accept(job);
        } else if (const auto now = scheduler_->executor().now();
                   now >= progress_shown_ + limits::search_progress_interval) {
            progress_shown_ = now;
            match_->note_search_progress(job.share_done());
            save_and_publish();
        }
    });
}

void Room::search_for_hint(const std::shared_ptr<Page>& page, Role role, int id) {
    const Side side = match_->require_deciding(role).side();
    if (match_->session().is_umpired()) refuse("the computer cannot play on a real table");
    if (searching_.contains(side)) refuse("a hint is being worked out already");
    const auto reply = [this, id, asker = std::weak_ptr(page)](const SearchJob& job) {
        const auto waiting = asker.lock();
        if (!waiting || !job.is_done()) return;
        waiting->send(
            match_->accept(job)
                ? reply_message(id, hint_answer(job))
                : refusal_message(id, "the game has moved on since that was asked", true));
    };
    search(side, reply);
}

// After a failure, memory and the store may differ. Pages reconnect by themselves, to what is
// stored.
void Room::unload(std::string_view why) {
    broadcaster_.clear(why);
    is_watched_ = false;
    match_.reset();
}

}  // namespace astragal

#pragma once

#include <mutex>
#include <set>

#include "engine/games/broadcaster.hpp"
#include "engine/games/game_repository.hpp"
#include "engine/scheduler.hpp"

namespace astragal {

/// One game and its open pages. It loads the game when it is wanted, and stores each change before
/// any page hears of it. Except for `post` and `damage`, call it only from a job that it runs.
class Room : public std::enable_shared_from_this<Room> {
public:
    Room(GameId id, const GameRepository& repository, Scheduler& scheduler)
        : id_(std::move(id)),
          repository_(&repository),
          scheduler_(&scheduler),
          strand_(scheduler.executor().make_strand()) {}

    [[nodiscard]] const GameId& id() const { return id_; }
    /// Its jobs run one at a time, in order.
    void post(Job job);
    /// Why the game would not open when it was last tried, unless its files have changed since.
    [[nodiscard]] std::optional<std::string> damage() const;

    // These three tell the page of any failure.
    void join(const std::shared_ptr<Page>& page, Role role);
    void receive(const std::shared_ptr<Page>& page, Role role, std::string_view text);
    void leave(const Page& page);

    /// Refuses a game that is damaged or removed.
    const Match& match();
    /// Notes that a link is being shown the game without joining it, as in a replay.
    void visit(Role role, std::string_view browser);
    /// The save, which holds the seed and every secret. In mid-game the log says that it was taken.
    std::string backup();
    std::string token_for(Role role);
    /// If that is the seat of a friend who has come, the log says that its link was given out.
    void note_invitation(Role role);

    /// Closes every page, telling it why, and drops the game from memory.
    void unload(std::string_view why);
    /// Frees the memory of a game that has not been wanted since the last call.
    void unload_if_idle();
    /// Unloads the game and keeps it shut until `release`, so that another may write its files.
    void hold();
    void release() { --holds_; }
    void remove();

private:
    void load();
    void answer(const std::shared_ptr<Page>& page, Role role, int id,
                const protocol::Question& question);
    /// Tells a seat if its secrets are being shown to a browser that is new to it.
    void note_visit(Role role, std::string_view browser);
    void announce(std::string text);
    /// Ends every act: the computer plays on, the changes are stored, and then the pages are told.
    void save_and_publish();
    /// Called in one of the room's jobs after each slice of a search, until it is done.
    using AfterSlice = std::function<void(const SearchJob&)>;
    void search(Side side, AfterSlice after_slice);
    /// Runs one slice outside the room, and then has the room send it out for the next.
    void search_on(const std::shared_ptr<SearchJob>& job, AfterSlice after_slice);
    void search_for_computer(Side side);
    void search_for_hint(const std::shared_ptr<Page>& page, Role role, int id);

    GameId id_;
    const GameRepository* repository_;
    Scheduler* scheduler_;
    Strand strand_;
    std::set<Side> searching_;
    Executor::Time progress_shown_;
    /// A page is open and the game is not over. Otherwise a search is cut short.
    bool is_watched_ = false;

    std::unique_ptr<Match> match_;
    Broadcaster broadcaster_;
    std::size_t notices_published_ = 0;
    // What is in the store.
    int lines_ = 0;
    RoomRecord record_;

    bool was_wanted_ = false;
    int holds_ = 0;
    bool is_removed_ = false;
    mutable std::mutex damage_mutex_;
    std::optional<std::string> damage_;
    GameRepository::Stamp damaged_files_{};
};

}  // namespace astragal

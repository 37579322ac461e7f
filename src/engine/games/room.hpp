#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "engine/games/folder.hpp"
#include "engine/games/gallery.hpp"
#include "engine/workers.hpp"

namespace astragal {

/// One game on the server. It loads the game when it is wanted, and puts each change on disk before
/// any page hears of it. Except for `post` and `damage`, call it only from a job that it runs.
class Room : public std::enable_shared_from_this<Room> {
public:
    Room(GameId id, const GamesFolder& folder, Strand strand, Workers& thinkers)
        : id_(std::move(id)), folder_(&folder), strand_(std::move(strand)), thinkers_(&thinkers) {}

    [[nodiscard]] const GameId& id() const { return id_; }
    void post(Job job);
    /// Why the game would not open when it was last tried, unless its files have changed since.
    [[nodiscard]] std::optional<std::string> damage() const;

    // These three tell the page of any failure.
    void join(const std::shared_ptr<Page>& page, Role role);
    void hear(const std::shared_ptr<Page>& page, Role role, std::string_view message);
    void leave(const Page& page);

    /// Refuses a game that is damaged or removed.
    const Match& match();
    /// For a link that is shown the game without joining it, as in a replay.
    void visit(Role role, std::string_view browser);
    /// The save, which holds the seed and every secret. In mid-game the log says that it was taken.
    std::string backup();
    /// If that is the seat of a friend who has come, the log says that its link was given out.
    std::string token_for(Role role);

    /// Frees the memory of a game that has not been wanted since the last call.
    void doze();
    void remove();

private:
    void load();
    /// Tells a seat if its secrets are being shown to a browser that is new to it.
    void note_visit(Role role, std::string_view browser);
    void announce(std::string text);
    void settle();
    /// Has a thought worked out on another thread, and then calls `use` with it here.
    void think(Side side, Onlooker onlooker, std::function<void(const SearchJob&)> use);
    void think_for_the_computer(Side side);
    void think_of_a_hint(const std::shared_ptr<Page>& page, Role role, int id);
    void shut(std::string_view why);

    GameId id_;
    const GamesFolder* folder_;
    Strand strand_;
    Workers* thinkers_;
    std::set<Side> thinking_;
    std::atomic<bool> is_watched_ =
        false;  ///< And still going on. Thoughts are cut short otherwise.

    std::unique_ptr<Match> match_;
    Gallery gallery_;
    std::size_t notices_told_ = 0;
    // What is on disk.
    int lines_ = 0;
    RoomRecord booking_;

    bool was_wanted_ = false;
    bool is_removed_ = false;
    mutable std::mutex damage_mutex_;
    std::optional<std::string> damage_;
    GamesFolder::Stamp damaged_files_{};
};

}  // namespace astragal

#pragma once

#include "dice/typed_dice.hpp"
#include "formats/save.hpp"
#include "formats/save_writer.hpp"
#include "formats/scenario_file.hpp"
#include "game/audience.hpp"
#include "players/player.hpp"

namespace astragal {

/// A place at the table. A side may come to have several.
struct Seat {
    Side side{};
    PlayerKind player{};
    std::uint64_t decisions = 0;
};

/// A command for which players roll their own dice, with the handfuls that they have given.
struct Throws {
    std::size_t seat = 0;
    std::string command;
    PerSide<bool> is_asked{};
    /// As typed. An empty one has the session roll, and `all` has it roll the rest of that side's.
    std::vector<std::string> answers{};
};

/// The game as a phase or turn began, in the course of a command.
struct PhaseStart {
    std::size_t heading = 0;  ///< Its place among the command's events.
    std::shared_ptr<const Game> game;
};

/// A game in progress: its seats, its dice, its save and what can be undone. A command is tried on
/// a copy and written to the save before it counts, so a failure at any point changes nothing.
class Session {
public:
    /// The limit for a game on screen. An umpire can undo back to the start.
    static constexpr std::size_t most_undoable = 200;

    using Events = std::vector<Event>;
    /// Asks a player for a roll; `dice` are the session's own, to roll for him.
    using Ask = std::function<std::optional<Handful>(const Roll&, Dice& dice)>;

    /// The result of playing a command as far as the handfuls that have been given for it.
    struct Attempt {
        Events events;
        std::vector<PhaseStart> phases{};
        /// The roll that is needed next. With none, the command has been carried out.
        std::optional<KeptRoll> wanted{};
        /// The latest die was the session's, so a player who went back would have seen it first.
        bool has_peeked = false;
    };

    struct Undoable {
        std::unique_ptr<Game> before;
        std::string command;
        std::optional<Side> secret_of;
    };

    Session(Opening opening, Players players, std::uint64_t seed);

    /// The game of a save, at its start. `follow` each of its entries in turn.
    explicit Session(const SaveHeader& header);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const Opening& opening() const { return opening_; }
    [[nodiscard]] const Rulebook& rulebook() const { return opening_.book; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] std::span<const Seat> seats() const { return seats_; }
    [[nodiscard]] View view(std::size_t seat) const { return {*game_, seats_[seat].side}; }
    /// If the game waits for several seats, a computer's comes first.
    [[nodiscard]] std::optional<std::size_t> seat_to_act() const;
    [[nodiscard]] bool is_umpired() const { return opening_.venue == Venue::table; }
    /// The number of lines in its save, the header included.
    [[nodiscard]] int lines() const { return lines_; }
    /// The number of those lines whose existence an audience may know of.
    [[nodiscard]] int lines_known_to(Audience audience) const;

    /// Who gave the last command, its text and its dice.
    [[nodiscard]] std::size_t last_seat() const { return last_seat_; }
    [[nodiscard]] const std::string& last_command() const { return last_command_; }
    [[nodiscard]] std::span<const RecordedRoll> last_rolls() const { return last_rolls_; }
    [[nodiscard]] std::optional<Side> last_secret_of() const { return last_secret_of_; }
    /// The phases that began during the last line that was followed.
    [[nodiscard]] std::span<const PhaseStart> last_phases() const { return last_phases_; }
    /// The side whose dice these are, in a command of `seat`.
    [[nodiscard]] Side roller(const Roll& roll, std::size_t seat) const;

    void reseat(Players players);

    /// The first line of a save of this game.
    [[nodiscard]] SaveHeader header() const;
    /// Appends each further line to `save`, which must already hold the game so far.
    void keep_in(std::unique_ptr<SaveWriter> save) { save_ = std::move(save); }
    /// The same, for a save that is wanted as text, which must outlast this session.
    void keep_in(std::string& text) { text_ = &text; }
    void sync() const;

    /// The random numbers for a seat's next decision.
    [[nodiscard]] RandomStream stream_for(std::size_t seat) const {
        return decision_stream({seed_}, seat, seats_[seat].decisions);
    }
    /// The command of a computer's seat. Without a `player`, a new one with no plan decides.
    [[nodiscard]] Command decision(std::size_t seat) const;
    [[nodiscard]] Command decision(std::size_t seat, Player& player,
                                   const Onlooker& onlooker = {}) const;
    [[nodiscard]] Players players() const {
        return {{seats_.front().player, seats_.back().player}};
    }

    /// Refuses an illegal command. Without `ask` the session's dice roll.
    Events submit(std::size_t seat, const Command& command, const Ask& ask = {});

    /// For players who send their dice one message at a time. Refuses an illegal command or a bad
    /// answer.
    Attempt submit(const Throws& throws);

    /// Undo stops at a roll, a reveal, or another seat's command. Only an umpire goes further.
    [[nodiscard]] bool can_undo(std::size_t seat) const {
        return !undoable_.empty() && seat == last_seat_;
    }
    Events undo(std::size_t seat);
    /// The last seat's commands that it can take back, the latest last.
    [[nodiscard]] std::span<const Undoable> undoable() const { return undoable_; }
    [[nodiscard]] bool was_undone() const;

    /// Takes the next line of a save. Under the same version of the rules it is played again, and
    /// refused if it comes out differently. Under another its changes are simply made. A refusal
    /// leaves the session unfit for use.
    Events follow(const SaveEntry& entry);
    /// The same, without the two things that cost more in a larger army: comparing the hash, and
    /// keeping a copy for undo.
    Events skim(const SaveEntry& entry);

private:
    [[nodiscard]] std::vector<SavedSeat> saved_seats() const;
    void take_seats(std::span<const SavedSeat> saved);
    void record(SaveEntry entry, const Game& next);
    /// Saves a command that has been played on `next`, and then makes it count.
    void commit(std::size_t seat, const Command& command, std::vector<RecordedRoll> dice,
                std::unique_ptr<Game> next);
    /// Plays a line of a save on the game itself.
    Events take(const SaveEntry& entry, std::unique_ptr<Game> before);
    /// Updates the counts and the undo list for a line that has been played. With no `before`, undo
    /// stops here.
    void accept(const SaveEntry& entry, std::unique_ptr<Game> before, bool is_revealing = false);
    [[nodiscard]] std::unique_ptr<Game> before_last_command(std::size_t seat) const;
    [[nodiscard]] Events undo_notice(const SaveEntry& entry) const;

    Opening opening_;
    std::uint64_t seed_;
    std::vector<Seat> seats_;
    std::unique_ptr<Game> game_;
    std::uint64_t dice_rolled_ = 0;

    std::vector<Undoable> undoable_;
    bool has_skimmed_ = false;
    std::size_t last_seat_ = 0;
    std::string last_command_;
    std::vector<RecordedRoll> last_rolls_;
    std::optional<Side> last_secret_of_;
    std::vector<PhaseStart> last_phases_;
    PerSide<int> secret_lines_{};

    // The save, and what has been written to it so far.
    std::unique_ptr<SaveWriter> save_;
    std::string* text_ = nullptr;
    int lines_ = 1;
    int recorded_version_;
    std::vector<SavedSeat> recorded_seats_;
};

}  // namespace astragal

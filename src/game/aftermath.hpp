#pragma once

#include "game/game.hpp"
#include "game/quartermaster.hpp"

// What a battle leaves of an army. docs/campaigns.md has the rulings in words.

namespace astragal {

/// The share of a battle's losses that comes back. It is a fraction, so that a third is exact.
struct Recuperation {
    int parts = 0;
    int whole = 1;

    /// Reads "none", "half", "all", "40%" or "2/3". Refuses anything else.
    static Recuperation parse(std::string_view text);

    /// Rounded down.
    [[nodiscard]] int of(int lost) const {
        return static_cast<int>(std::int64_t{lost} * parts / whole);
    }
    [[nodiscard]] bool is_full() const { return parts == whole; }
};

/// What a battle did to a unit's strength.
struct Vigour {
    std::string_view measure;  ///< "figures"
    int full = 0;
    int before = 0;  ///< Below `full` if it started hurt.
    int after = 0;
    /// How it was lost, such as "fled". It is empty for a unit that the army still has.
    std::string fate{};
};

struct Remnant : Vigour {
    int recovered = 0;
    bool goes_on = true;  ///< It is in the army for the next battle.
    Tree entry{};         ///< As that army lists it.

    [[nodiscard]] int next() const { return after + recovered; }
    /// Says in its entry how hurt it is. An unhurt unit has no such key.
    void mark(std::string_view key, int losses);
};

struct CommandersFate {
    std::string name;
    bool has_fallen = false;
    /// He, or whoever takes his place, as listed for the next battle.
    std::optional<ListedCommander> next{};
};

struct Remnants {
    std::vector<Remnant> units{};  ///< One for each of the army's entries.
    std::vector<CommandersFate> commanders{};
};

/// One side of a game, on screen or at a table.
struct Aftermath {
    const Game* game;
    Side side;
    const Tree* listed;      ///< The side, as its scenario has it.
    const ListedArmy* army;  ///< The same, read as an army.
    const ListedArmy* enemy;
    Recuperation recovery;

    /// The id of the army's first unit. The others follow it.
    [[nodiscard]] std::size_t first_unit() const;

    /// A part of the game's state, such as its "roster", or else the whole of it.
    template <class Part>
    [[nodiscard]] Part state(std::string_view key) const {
        const Tree whole = game->state();
        const Tree* part = whole.find(key);
        return with_changes(Part{}, part != nullptr ? *part : whole);
    }

    /// Works out how many of its losses recover. A unit with a fate has lost all that it had.
    [[nodiscard]] Remnant remnant_of(const Recruit& unit, Vigour vigour) const;
    /// A commander who has fallen comes back only if all do.
    [[nodiscard]] CommandersFate fate_of(const ListedCommander& commander, bool has_fallen) const;
};

}  // namespace astragal

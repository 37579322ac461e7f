#pragma once

#include <memory>

#include "base/tree.hpp"
#include "dice/random_stream.hpp"
#include "game/defaults.hpp"
#include "game/log.hpp"
#include "game/picture.hpp"
#include "game/portfolio.hpp"
#include "game/prompt.hpp"
#include "game/special_set.hpp"
#include "geometry/terrain.hpp"

namespace astragal {

/// A unit or troop type in a table of match-ups.
struct Contender {
    std::string name;
    /// Its arguments to the match-up procedure, each without the leading "attacker" or "defender".
    std::vector<std::string> arguments;
};

/// What is fixed for a whole game. Each rule set adds its data and forces.
struct Scenario {
    std::string title;
    std::string briefing;
    PerSide<std::string> sides;
    UnitNames names;
    PerSide<std::optional<Polygon>> zones;  ///< Where a side may deploy, if it may.
    Terrain terrain;
    int turn_limit = 0;
    bool has_secrets = false;
    /// False where units stand in areas. The table is then only a diagram of those.
    bool is_measured = true;
    bool has_game_master = false;  ///< Some of its commands are for him alone.
    /// Empty unless the rules have match-ups.
    PerSide<std::vector<Contender>> contenders;
    PerUnit<SpecialSet> special_rules;  ///< Works have no entry.
    /// Special rules that a unit's list gives it and that are not enforced. Works have no entry.
    PerUnit<std::vector<std::string>> unenforced;
    Defaults defaults;
};

/// "The table is 72" by 48", and the limit is 12 turns."
std::string extent_of(const Scenario& scenario);

/// A row for each unit that has such rules.
Table unenforced_table(const Scenario& scenario);

struct Progress {
    int turn = 0;
    bool over = false;
    std::optional<Side> winner;
    std::string_view phase{};
    Side acting{};  ///< Whose phase it is, though the other side may be answering.

    bool operator==(const Progress&) const = default;
};

/// What giving a command lets others know.
struct Secrecy {
    /// The one side that may know that it was given. It rolls no dice, and changes nothing that
    /// anyone else can see.
    std::optional<Side> secret_of{};
    /// What comes of it may tell of another's secrets, so it is neither rehearsed nor undone.
    bool is_revealing = false;
    bool is_for_umpire = false;  ///< It overrules the game, so a mere player may not give it.
};

/// A scenario and the state that it has reached, under any rule set. Playing, replaying and
/// simulating all go through `apply`.
class Game {
public:
    virtual ~Game() = default;

    [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;
    [[nodiscard]] virtual const Scenario& scenario() const = 0;
    [[nodiscard]] virtual Progress progress() const = 0;

    /// Both sides may be waited for at once.
    [[nodiscard]] virtual bool waits_for(Side side) const = 0;

    /// Refuses an illegal command before it changes anything or rolls.
    virtual void apply(Side side, const Command& command, Dice& dice, Log& log) = 0;

    /// A command as it is typed and saved.
    [[nodiscard]] virtual Command parse(std::string_view text) const = 0;
    [[nodiscard]] virtual std::string spell(const Command& command) const = 0;

    /// Of a command that is about to be given. It depends on no secret.
    [[nodiscard]] virtual Secrecy secrecy(Side /*side*/, const Command& /*command*/) const {
        return {};
    }

    /// False while both sides know all, when two who share a screen may both look at it.
    [[nodiscard]] virtual bool keeps_secrets() const { return scenario().has_secrets; }

    // For one side, from what it may know. Players reach these through a View.

    [[nodiscard]] virtual Prompt prompt(Side side) const = 0;
    /// Legal commands of every kind but conceding: finite, and not exhaustive.
    [[nodiscard]] virtual std::vector<Command> choices(Side side) const = 0;
    [[nodiscard]] Command drill(Side side, RandomStream& random) const {
        return drill_with(side, {}, random);
    }
    [[nodiscard]] virtual Command drill_with(Side side, const Tactics& tactics,
                                             RandomStream& random) const = 0;
    [[nodiscard]] virtual Portfolio portfolio(Side /*side*/) const { return {}; }
    /// A whole game that looks like this one to the side, or to a spectator. The secrets that it
    /// does not know are made up, and owe nothing to the true ones.
    [[nodiscard]] virtual std::unique_ptr<Game> guess(std::optional<Side> /*side*/,
                                                      RandomStream& /*random*/) const {
        return clone();
    }
    /// How far each side has gone toward defeat, which comes at about 1. It depends on no secret.
    [[nodiscard]] virtual PerSide<double> peril() const { return {}; }
    /// With no side, what a spectator sees.
    [[nodiscard]] virtual Picture picture(std::optional<Side> side) const = 0;
    /// The rolls that a command would lead to, for their odds.
    [[nodiscard]] virtual std::vector<Forecast> forecast(Side side,
                                                         const Command& command) const = 0;
    /// Refuses an illegal command, as `apply` would. Gives the game that the side should then
    /// expect, or null if dice or another's secrets come first.
    [[nodiscard]] std::unique_ptr<Game> rehearse(Side side, const Command& command) const;
    /// What an umpire or game master may do with some units.
    [[nodiscard]] virtual std::vector<Task> tasks(std::span<const UnitId> /*units*/) const {
        return {};
    }
    [[nodiscard]] virtual std::uint64_t hash_for(Side side) const = 0;

    // The whole state, secrets included, for saves and replays.

    [[nodiscard]] virtual Picture whole_picture() const { return picture(std::nullopt); }
    [[nodiscard]] virtual std::uint64_t hash() const = 0;
    [[nodiscard]] virtual Tree state() const = 0;
    /// `earlier` is a clone of this game.
    [[nodiscard]] virtual Tree changes_since(const Game& earlier) const = 0;
    /// Takes what `state` or `changes_since` gave, bypassing the rules.
    virtual void restore(const Tree& changes) = 0;
    /// After `restore` from a save of that version of the rules, works out what it did not record.
    /// A second call changes nothing.
    virtual void upgrade(int /*version*/) {}

    /// The first broken invariant, in words. Any is a bug.
    [[nodiscard]] virtual std::optional<std::string> fault() const = 0;

    /// The first side that is waited for, if any.
    [[nodiscard]] std::optional<Side> side_to_act() const {
        for (const Side side : both_sides) {
            if (waits_for(side)) return side;
        }
        return std::nullopt;
    }
};

}  // namespace astragal

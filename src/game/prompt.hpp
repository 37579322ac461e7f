#pragma once

#include <optional>

#include "game/event.hpp"
#include "game/parameter.hpp"

namespace astragal {

/// One argument of a command, as a page must fill it in.
struct Slot {
    enum class Kind : std::uint8_t { unit, units, target, point, facing, length, choice, number };

    std::string name;
    Kind kind = Kind::unit;
    bool is_optional = false;
    std::vector<std::string> choices{};
    int least = 0;
    int most = 0;
};

/// How to type one kind of command.
struct Usage {
    std::string verb;
    std::string arguments;
    std::string help;
    std::vector<Slot> slots{};
    std::string typing{};        ///< More help, for a player who types it.
    bool takes_friends = false;  ///< A page is to offer the side's own pieces as targets too.
    bool is_aimed = false;       ///< Its point is not one that the unit goes to.
    bool is_for_umpire = false;
};

/// Something that one unit may do now.
struct Option {
    UnitId unit;
    std::string verb;
    std::optional<Inches> reach{};
    std::vector<UnitId> targets{};
};

/// A fight or test that an umpire has still to settle.
struct Due {
    std::string text;
    std::string verb{};  ///< That of its Task; empty for a warning.
    std::vector<UnitId> units{};
    bool is_owed = false;  ///< It belongs to this phase, which should not end without it.
};

/// What a side may buy. The command is `buy`, a ware's name, and how many it is to have in all.
struct Shop {
    struct Ware {
        std::string name;
        std::string help;
        int price = 0;
        int count = 0;
    };

    std::vector<Ware> wares;
    int spent = 0;
    int budget = 0;
};

/// A roll for which a player must choose a number, such as his dice. Each of the commands lacks
/// only that.
struct Gamble {
    Forecast roll;  ///< Its call leaves out one of its procedure's `choices`.
    int most = 0;   ///< Beyond this he needs a game master.
    std::string command;
    std::string umpires_command;
    std::string standing_command;  ///< For this roll, and every later one.
};

/// What a side must decide, and what is legal. Movement is continuous, so this describes the
/// choices; Game::choices lists some.
struct Prompt {
    std::string question;
    std::string advice{};  ///< What the phase is for, to someone who has not read the rules.
    std::vector<UnitId> about{};
    std::vector<Usage> usages{};
    std::vector<Option> options{};
    std::vector<Due> dues{};
    std::optional<Shop> shop{};
    std::optional<Gamble> gamble{};
};

/// Something that an umpire may do with the units that he has picked. Its command is the verb, the
/// units, and then `name=value` for its parameters.
struct Task {
    std::string verb;
    std::string title;
    std::vector<Parameter> parameters{};
    std::string refusal{};            ///< Why he may not, if so.
    std::optional<Side> secret_of{};  ///< It is then for that player, and not for the umpire.
    std::string caution{};            ///< What he would overrule by doing it now, if anything.
    std::string also{};               ///< Another verb for it.
};

}  // namespace astragal

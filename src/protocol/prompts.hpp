#pragma once

#include "game/prompt.hpp"
#include "protocol/table.hpp"

// What helps a player to decide.

namespace astragal {

BOOST_DESCRIBE_STRUCT(Shop::Ware, (), (name, help, price, count))
BOOST_DESCRIBE_STRUCT(Shop, (), (wares, spent, budget))

namespace protocol {

/// A roll that a command would lead to.
struct Forecast {
    std::string title;
    Call call;
    std::string outcome;  ///< The one that matters most; if empty, the first.
};
BOOST_DESCRIBE_STRUCT(Forecast, (), (title, call, outcome))

/// A roll for which the player must choose a number. Each command lacks only that, after a space.
struct Gamble {
    Forecast roll;  ///< Its call leaves the number out, and so is one to ask Advice on.
    int most = 0;   ///< Beyond this he needs a game master, who gives `umpires_command`.
    std::string command;
    std::string umpires_command;
    std::string standing_command;  ///< For this roll, and every later one of that unit.
};
BOOST_DESCRIBE_STRUCT(Gamble, (), (roll, most, command, umpires_command, standing_command))

/// A command that needs no unit.
struct WholeCommand {
    std::string command;
    std::string help;
};
BOOST_DESCRIBE_STRUCT(WholeCommand, (), (command, help))

/// Something that a unit can still do.
struct Option {
    Handle unit;
    std::string verb;
    bool is_main = false;  ///< It is deploying, moving, charging or shooting.
    std::vector<Handle> targets;
};
BOOST_DESCRIBE_STRUCT(Option, (), (unit, verb, is_main, targets))

/// What an umpire has still to settle.
struct Due {
    std::string text;
    std::string verb;  ///< A Task's, or empty for a warning.
    std::vector<Handle> units;
    bool is_owed = false;  ///< The phase should not end without it.
};
BOOST_DESCRIBE_STRUCT(Due, (), (text, verb, units, is_owed))

struct Prompt {
    std::string advice;         ///< What the phase or question is for, to a newcomer.
    std::vector<Handle> about;  ///< The units in question, such as a charger and its target.
    /// The answers to a question, and the two that follow.
    std::vector<WholeCommand> answers;
    std::optional<std::string> ending;  ///< The one that ends the side's go.
    /// The one that lets time pass, where orders stand until they are done.
    std::optional<std::string> waiting;
    bool has_group_orders = false;  ///< Some order can be given to several units at once.
    std::vector<Option> ready;
    std::vector<Due> dues;
    std::optional<Shop> shop;
    std::optional<Gamble> gamble;
};
BOOST_DESCRIBE_STRUCT(Prompt, (),
                      (advice, about, answers, ending, waiting, has_group_orders, ready, dues, shop,
                       gamble))

struct WantedRoll {
    Side side{};
    bool is_mine = false;  ///< This link is to answer.
    bool can_go_back = false;
    std::string text;  ///< "Gauls: 8 dice, kills on 5+"
    std::string who;
    std::string what;
    int count = 0;
    int sides = 0;
    int target = 0;  ///< The score that succeeds; with 0 the dice are added up.
    bool counts_sixes = false;
    std::vector<LogEntry> events;  ///< What the command has done so far. Its Step has them again.
};
BOOST_DESCRIBE_STRUCT(WantedRoll, (),
                      (side, is_mine, can_go_back, text, who, what, count, sides, target,
                       counts_sixes, events))

/// What a command lacks: nothing; a target's handle; a place, for which ask `drag`; if wanted, the
/// inches to go straight ahead; or a point to aim at, as "X Y", before any number.
enum class Need : std::uint8_t { nothing, target, place, distance, point };
BOOST_DESCRIBE_ENUM(Need, nothing, target, place, distance, point)

/// A last word to add, such as the degrees of a wheel or the spot of a wall.
struct NumberSlot {
    std::string name;
    int least = 0;
    int most = 0;
    bool is_optional = false;
};
BOOST_DESCRIBE_STRUCT(NumberSlot, (), (name, least, most, is_optional))

/// A button for the units that a player has selected.
struct Order {
    std::string verb;
    std::string title;  ///< "form column"
    std::string help;
    Need needs{};
    std::string command;          ///< As far as it is known.
    std::vector<Handle> targets;  ///< The legal ones. To learn why another is not, preview it.
    /// Its target is somewhere to go, such as a wall or a friend, and need not be the enemy's.
    bool takes_friends = false;
    std::optional<NumberSlot> number;
    /// Where nothing is measured: the index of the terrain's area to which it would take the unit.
    std::optional<std::size_t> area;
    /// Why it cannot be given, if so. With no legal target, that is the nearest one's reason.
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(Order, (),
                      (verb, title, help, needs, command, targets, takes_friends, number, area,
                       refusal))

struct Shift {
    Handle unit;
    Piece piece;
};
BOOST_DESCRIBE_STRUCT(Shift, (), (unit, piece))

/// For the answer to a question: who moves before any dice are rolled, and what the log says.
struct Sequel {
    std::vector<Shift> moved;
    std::vector<std::string> account;
};
BOOST_DESCRIBE_STRUCT(Sequel, (), (moved, account))

struct Preview {
    std::optional<std::string> command;  ///< The legal command, if there is one.
    /// Why what was asked is not legal. A drag may have this and a shorter `command`.
    std::optional<std::string> refusal;
    std::optional<Stance> stance;  ///< Where a drag ends.
    std::optional<std::vector<Shift>>
        moved;                ///< The pieces that would move, unless dice come first.
    std::vector<Mark> marks;  ///< Those that it would add to the map.
    std::vector<Forecast> forecasts;
    std::optional<Sequel> sequel;
};
BOOST_DESCRIBE_STRUCT(Preview, (), (command, refusal, stance, moved, marks, forecasts, sequel))

struct Suggestion : Preview {
    std::vector<Handle> units;  ///< Those that its command names.
};
BOOST_DESCRIBE_STRUCT(Suggestion, (Preview), (units))

struct Hint : Suggestion {
    std::vector<std::string> plan;  ///< If any, in lines such as "Hold your ground: P3, P4".
};
BOOST_DESCRIBE_STRUCT(Hint, (Suggestion), (plan))

/// Two of a task's lengths that are a point of the table.
struct PointParameters {
    std::string name;
    std::string x;
    std::string y;
};
BOOST_DESCRIBE_STRUCT(PointParameters, (), (name, x, y))

/// Its command is the verb, the units' handles, and `name=value` for the parameters.
struct Task {
    std::string verb;
    std::optional<std::string> also;  ///< Another verb for it.
    std::string title;
    std::vector<Parameter> parameters;
    std::vector<PointParameters> points;
    std::optional<std::string> refusal;
    std::optional<std::string> caution;  ///< The check that doing it now would overrule.
    /// The owed dues that it would leave unsettled. A page asks before it sends such a task.
    std::vector<std::string> passes_over;
    bool is_usual = false;  ///< It is what two units do when no verb is given.
    bool is_wait = false;   ///< It lets time pass until something happens.
    /// For a side's secret task with no unit, the notes that only it has, such as what it has
    /// spent.
    std::vector<std::string> notes;
};
BOOST_DESCRIBE_STRUCT(Task, (),
                      (verb, also, title, parameters, points, refusal, caution, passes_over,
                       is_usual, is_wait, notes))

}  // namespace protocol
}  // namespace astragal

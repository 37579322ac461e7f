#pragma once

#include "protocol/prompts.hpp"

// The WebSocket at /api/table/socket.

namespace astragal::protocol {

/// Every message from a page has this too.
struct Numbered {
    int id = 0;  ///< That of its Reply or Refusal.
};
BOOST_DESCRIBE_STRUCT(Numbered, (), (id))

/// So has every act, unless it `is_timeless`: it does the same however late or often it comes.
struct Revised {
    std::string revision;  ///< That of the Status which it answers.
};
BOOST_DESCRIBE_STRUCT(Revised, (), (revision))

// Acts. Any Update comes before the Reply.

struct GiveCommand {
    Tag<"command"> type;
    std::string command;
};
BOOST_DESCRIBE_STRUCT(GiveCommand, (), (type, command))

struct Undo {
    Tag<"undo"> type;
};
BOOST_DESCRIBE_STRUCT(Undo, (), (type))

struct GiveDice {
    Tag<"dice"> type;
    /// Faces ("3 5 1"), a count ("=2", or "=3,1" with sixes), "" to roll it, or "all" to roll on.
    std::string answer;
};
BOOST_DESCRIBE_STRUCT(GiveDice, (), (type, answer))

/// Takes back the last handful, or the command if there is none.
struct GoBack {
    Tag<"back"> type;
};
BOOST_DESCRIBE_STRUCT(GoBack, (), (type))

/// Has the computer give this side's orders for the rest of the phase.
struct Delegate {
    Tag<"delegate"> type;
};
BOOST_DESCRIBE_STRUCT(Delegate, (), (type))

struct Concede {
    static constexpr bool is_timeless = true;

    Tag<"concede"> type;
};
BOOST_DESCRIBE_STRUCT(Concede, (), (type))

struct SetOwnDice {
    static constexpr bool is_timeless = true;

    Tag<"own-dice"> type;
    Side side{};  ///< It matters only to a link that holds both.
    bool on = false;
};
BOOST_DESCRIBE_STRUCT(SetOwnDice, (), (type, side, on))

using Act = std::variant<GiveCommand, Undo, GiveDice, GoBack, Delegate, Concede, SetOwnDice>;

// Questions, which change nothing.

/// What some units of the side to act can be told to do.
struct AskOrders {
    using Answer = std::vector<Order>;

    Tag<"orders"> type;
    std::vector<Handle> units;
};
BOOST_DESCRIBE_STRUCT(AskOrders, (), (type, units))

struct AskPreview {
    using Answer = Preview;

    Tag<"preview"> type;
    std::string command;
    Omittable<Point> at;  ///< An order that has its target is given the part nearest to this.
};
BOOST_DESCRIBE_STRUCT(AskPreview, (), (type, command, at))

/// Completes the command of a `place` order with the legal stance nearest to the one wanted.
struct AskDrag {
    using Answer = Preview;

    Tag<"drag"> type;
    std::string command;
    Point at{};
    Omittable<double> facing;
};
BOOST_DESCRIBE_STRUCT(AskDrag, (), (type, command, at, facing))

/// What the drill would do next in this seat.
struct AskSuggestion {
    using Answer = Suggestion;

    Tag<"suggest"> type;
};
BOOST_DESCRIBE_STRUCT(AskSuggestion, (), (type))

/// The same after a search. It is refused while another is being worked out, and as stale if the
/// game moves on.
struct AskHint {
    using Answer = Hint;

    Tag<"hint"> type;
};
BOOST_DESCRIBE_STRUCT(AskHint, (), (type))

/// What an umpire or game master can do with no unit, one or two.
struct AskTasks {
    using Answer = std::vector<Task>;

    Tag<"tasks"> type;
    std::vector<Handle> units;
};
BOOST_DESCRIBE_STRUCT(AskTasks, (), (type, units))

/// The entries that come just before a place in the log, which is counted from 0.
struct AskLog {
    using Answer = std::vector<Json<LogEntry>>;

    Tag<"log"> type;
    int before = 0;
};
BOOST_DESCRIBE_STRUCT(AskLog, (), (type, before))

/// It is answered at once, however busy the game is.
struct Ping {
    using Answer = std::nullptr_t;

    Tag<"ping"> type;
};
BOOST_DESCRIBE_STRUCT(Ping, (), (type))

using Question =
    std::variant<AskOrders, AskPreview, AskDrag, AskSuggestion, AskHint, AskTasks, AskLog, Ping>;

/// All that a page sends.
using Outgoing = boost::mp11::mp_append<Act, Question>;

struct Status {
    std::string revision;
    std::optional<Side> side;         ///< The one that this link acts for just now.
    std::optional<Side> waiting_for;  ///< If both are waited for, the link's own.
    std::optional<Side> secrets_of;   ///< The side whose secrets the page now holds.
    std::optional<Prompt> prompt;     ///< If this link is to give a command.
    std::optional<WantedRoll> wanted;
    bool can_undo = false;
    PerSide<bool> own_dice{};
    PerSide<bool> present{};         ///< A player's page is open, or the computer has that side.
    std::optional<double> thinking;  ///< How far the computer's search has got, from 0 to 1.
};
BOOST_DESCRIBE_STRUCT(Status, (),
                      (revision, side, waiting_for, secrets_of, prompt, wanted, can_undo, own_dice,
                       present, thinking))

struct Update {
    Tag<"update"> type;
    /// The first on a connection, or after a shared screen changes hands: its one step has every
    /// unit and the end of the log.
    bool is_fresh = false;
    std::vector<Step> steps;
    Json<Status> status;
};
BOOST_DESCRIBE_STRUCT(Update, (), (type, is_fresh, steps, status))

struct Reply {
    Tag<"reply"> type;
    int id = 0;
    Json<void> answer;  ///< The question's Answer, or null for an act.
};
BOOST_DESCRIBE_STRUCT(Reply, (), (type, id, answer))

struct Refusal {
    Tag<"refusal"> type;
    std::optional<int> id;  ///< Unless no message caused it.
    std::string error;
    bool is_stale = false;  ///< The act answered an earlier revision, as a double click does.
};
BOOST_DESCRIBE_STRUCT(Refusal, (), (type, id, error, is_stale))

/// All that a page is sent.
using Incoming = std::variant<Update, Reply, Refusal>;

}  // namespace astragal::protocol

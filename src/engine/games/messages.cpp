#include "engine/games/messages.hpp"

#include "engine/wire/prompts.hpp"
#include "engine/wire/steps.hpp"

namespace astragal {
namespace {

std::vector<UnitId> units_in(const Fields& message, const View& view) {
    std::vector<UnitId> units;
    for (const std::string& handle : message.texts("units")) {
        const UnitId unit = view.scenario().names.find(handle);
        if (std::ranges::count(units, unit) == 0) units.push_back(unit);
    }
    return units;
}

json::value orders(const Match& match, Role role, const Fields& message) {
    const std::optional<View> view = match.deciding(role);
    if (!view) return json::array();
    return array_of(orders_for(*view, units_in(message, *view)), [&](const OfferedOrder& order) {
        return order_json(order, view->scenario().names);
    });
}

json::value preview(const Match& match, Role role, const Fields& message) {
    const std::string command = message.text("command");
    if (!match.session().is_umpired()) {
        const View view = match.require_deciding(role);
        return preview_json(preview_of(
            view, message.has("at") ? aimed_at(view, command, message.point("at")) : command));
    }
    Preview answer = preview_of(match.require_entitled(role, command), command);
    // Every link acts through the first seat, whose marks are that side's secrets.
    answer.marks.clear();
    return preview_json(answer);
}

json::value dragged(const Match& match, Role role, const Fields& message) {
    if (match.session().is_umpired()) refuse("nothing is dragged on a real table");
    std::optional<Bearing> facing;
    if (message.has("facing"))
        facing = Bearing::of(static_cast<int>(std::lround(message.number("facing"))));
    return preview_json(
        drag(match.require_deciding(role), message.text("command"), message.point("at"), facing));
}

json::object suggestion_json(const View& view, const std::string& command) {
    const Picture picture = view.picture();
    std::vector<std::string_view> handles = split(command, " ,");
    std::erase_if(handles, [&](std::string_view word) { return !piece_of(picture, word); });
    json::object answer = preview_json(preview_of(view, command));
    answer["units"] = array_of(handles);
    return answer;
}

json::value suggest(const Match& match, Role role, const Fields& /*message*/) {
    return suggestion_json(match.require_deciding(role), match.suggestion(role));
}

json::value tasks(const Match& match, Role role, const Fields& message) {
    const std::optional<View> view = match.deciding(role);
    if (!view || !(match.session().is_umpired() || match.is_game_master(role)))
        return json::array();
    std::vector<Task> all = view->tasks(units_in(message, *view));
    std::erase_if(all, [&](const Task& task) { return !match.is_entitled(role, task.secret_of); });
    return array_of(all, task_json);
}

struct Question {
    std::string_view name;
    json::value (*answer)(const Match&, Role, const Fields&);
};

constexpr std::array<Question, 5> questions{{
    {"orders", orders},
    {"preview", preview},
    {"drag", dragged},
    {"suggest", suggest},
    {"tasks", tasks},
}};

struct Act {
    std::string_view name;
    void (*perform)(Match&, Role, const Fields&);
    /// It does the same however late or often it comes, so it answers no revision.
    bool is_timeless = false;
};

// clang-format off
constexpr std::array<Act, 7> acts{{
    {"command", [](Match& match, Role role, const Fields& it) { match.command(role, it.text("command")); }},
    {"undo", [](Match& match, Role role, const Fields&) { match.undo(role); }},
    {"dice", [](Match& match, Role role, const Fields& it) { match.answer(role, it.text("answer")); }},
    {"back", [](Match& match, Role role, const Fields&) { match.go_back(role); }},
    {"delegate", [](Match& match, Role role, const Fields&) { match.delegate(role); }},
    {"concede", [](Match& match, Role role, const Fields&) { match.concede(role); }, true},
    {"own-dice", [](Match& match, Role role, const Fields& it) {
        match.set_own_dice(role, it.side("side"), it.flag("on")); }, true},
}};
// clang-format on

json::value wanted_json(const Match& match, Role role) {
    const std::optional<Session::Attempt>& attempt = match.attempt();
    if (!attempt) return nullptr;
    const Side side = *match.waiting_for(role);
    json::object wanted = roll_json(attempt->wanted->roll());
    wanted["side"] = index_of(side);
    wanted["isMine"] = holds(role, side);
    wanted["canGoBack"] = match.can_go_back(role);
    wanted["events"] = array_of(match.audience_of(role).share_of(attempt->events), log_entry_json);
    return wanted;
}

}  // namespace

std::optional<json::value> answer_question(const Match& match, Role role, const Fields& message) {
    const auto* question = std::ranges::find(questions, message.text("type"), &Question::name);
    if (question == questions.end()) return std::nullopt;
    return question->answer(match, role, message);
}

json::object hint_json(const SearchJob& thought) {
    json::object hint = suggestion_json(thought.view(), thought.command());
    hint["plan"] = array_of(thought.player().plan_in_words(thought.view()));
    return hint;
}

void perform_act(Match& match, Role role, const Fields& message) {
    const Act& act = choose_named("type", message.text("type"), acts);
    if (!act.is_timeless && message.text("revision") != match.revision(role))
        throw Stale("the game has moved on since that was asked");
    act.perform(match, role, message);
}

json::object status_json(const Match& match, Role role, PerSide<bool> is_connected) {
    const auto is_present = [&](Side side) {
        return is_connected[side] || match.is_computer(side);
    };
    json::object status{{"revision", match.revision(role)},
                        {"side", side_json(match.side_of(role))},
                        {"waitingFor", side_json(match.waiting_for(role))},
                        {"canUndo", match.can_undo(role)},
                        {"ownDice", array_of(match.record().own_dice)},
                        {"present", array_of(both_sides, is_present)}};
    status["secretsOf"] =
        match.record().has_secrets ? side_json(match.audience_of(role).side()) : json::value();
    status["prompt"] = or_null(match.deciding(role), prompt_json);
    status["thinking"] = or_null(match.thinking());
    status["wanted"] = wanted_json(match, role);
    return status;
}

}  // namespace astragal

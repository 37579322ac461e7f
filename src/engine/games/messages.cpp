#include "engine/games/messages.hpp"

#include "engine/wire/log.hpp"
#include "engine/wire/prompts.hpp"
#include "engine/wire/tasks.hpp"
#include "engine/wire/values.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace astragal {
namespace {

const PageFacts& facts_of(const Match& match) {
    return page_facts_of(match.session().rulebook().set());
}

std::vector<UnitId> units_in(std::span<const protocol::Handle> handles, const View& view) {
    std::vector<UnitId> units;
    for (const std::string& handle : handles) {
        const UnitId unit = view.scenario().names.find(handle);
        if (std::ranges::count(units, unit) == 0) units.push_back(unit);
    }
    return units;
}

Vec vec_of(const protocol::Point& point) {
    return {point[0], point[1]};
}

protocol::Suggestion suggestion_of(const View& view, const std::string& command) {
    const Picture picture = view.picture();
    std::vector<std::string_view> handles = split(command, " ,");
    std::erase_if(handles, [&](std::string_view word) { return !piece_of(picture, word); });
    return {wire_preview(preview_of(view, command)), texts_of(handles)};
}

/// The notes that a side has and a spectator lacks.
std::vector<std::string> secret_notes(const Game& game, Side side) {
    const std::vector<std::string> open = game.picture(std::nullopt).notes;
    std::vector<std::string> notes = game.picture(side).notes;
    std::erase_if(notes, [&](const std::string& note) { return std::ranges::count(open, note); });
    return notes;
}

struct Answers {
    const Match& match;
    Role role;

    std::vector<protocol::Order> operator()(const protocol::AskOrders& ask) const {
        const std::optional<View> view = match.deciding(role);
        if (!view) return {};
        return list_of(
            orders_for(*view, units_in(ask.units, *view)),
            [&](const OfferedOrder& order) { return wire_order(order, view->scenario().names); });
    }

    protocol::Preview operator()(const protocol::AskPreview& ask) const {
        if (!match.session().is_umpired()) {
            const View view = match.require_deciding(role);
            return wire_preview(preview_of(
                view, ask.at ? aimed_at(view, ask.command, vec_of(*ask.at)) : ask.command));
        }
        Preview answer = preview_of(match.require_entitled(role, ask.command), ask.command);
        // Every link acts through the first seat, whose marks are that side's secrets.
        answer.marks.clear();
        return wire_preview(answer);
    }

    protocol::Preview operator()(const protocol::AskDrag& ask) const {
        if (match.session().is_umpired()) refuse("nothing is dragged on a real table");
        std::optional<Bearing> facing;
        if (ask.facing) facing = Bearing::of(static_cast<int>(std::lround(*ask.facing)));
        return wire_preview(
            drag(match.require_deciding(role), ask.command, vec_of(ask.at), facing));
    }

    protocol::Suggestion operator()(const protocol::AskSuggestion& /*ask*/) const {
        return suggestion_of(match.require_deciding(role), match.suggestion(role));
    }

    std::vector<protocol::Task> operator()(const protocol::AskTasks& ask) const {
        const std::optional<View> view = match.deciding(role);
        if (!view || !(match.session().is_umpired() || match.is_game_master(role))) return {};
        const std::vector<UnitId> units = units_in(ask.units, *view);
        std::vector<Task> tasks = view->tasks(units);
        std::erase_if(tasks,
                      [&](const Task& task) { return !match.is_entitled(role, task.secret_of); });
        std::vector<protocol::Task> told = wire_tasks(tasks, units.size(), *view, facts_of(match));
        if (const std::optional<Side> side = own_side_of(role); side && units.empty()) {
            for (protocol::Task& task : told)
                task.notes = secret_notes(match.session().game(), *side);
        }
        return told;
    }

    std::nullptr_t operator()(const protocol::Ping& /*ask*/) const { return nullptr; }
};

struct Acts {
    Match& match;
    Role role;

    void operator()(const protocol::GiveCommand& act) const { match.command(role, act.command); }
    void operator()(const protocol::Undo& /*act*/) const { match.undo(role); }
    void operator()(const protocol::GiveDice& act) const { match.answer(role, act.answer); }
    void operator()(const protocol::GoBack& /*act*/) const { match.go_back(role); }
    void operator()(const protocol::Delegate& /*act*/) const { match.delegate(role); }
    void operator()(const protocol::Concede& /*act*/) const { match.concede(role); }
    void operator()(const protocol::SetOwnDice& act) const {
        match.set_own_dice(role, act.side, act.on);
    }
};

/// An answer that is not of the type which its question declares does not compile.
template <class Ask>
protocol::Json<void> answer_to(const typename Ask::Answer& answer) {
    return {protocol::to_json(answer).text};
}

std::optional<protocol::WantedRoll> wanted_roll(const Match& match, Role role) {
    const std::optional<Session::Attempt>& attempt = match.attempt();
    if (!attempt) return std::nullopt;
    const Side side = *match.waiting_for(role);
    const Roll roll = attempt->wanted->roll();
    return protocol::WantedRoll{
        .side = side,
        .is_mine = holds(role, side),
        .can_go_back = match.can_go_back(role),
        .text = roll.text(),
        .who = std::string(roll.label.who),
        .what = std::string(roll.label.what),
        .count = roll.count,
        .sides = roll.sides,
        .target = roll.target,
        .counts_sixes = roll.counts_sixes,
        .events = list_of(match.audience_of(role).share_of(attempt->events), wire_event)};
}

}  // namespace

PageMessage::PageMessage(std::string_view text)
    : object_(protocol::parse_object(text)),
      id_(protocol::from_json<protocol::Numbered>(object_).id) {}

std::variant<protocol::Act, protocol::Question> PageMessage::content() const {
    return std::visit(
        [](auto each) -> std::variant<protocol::Act, protocol::Question> {
            return {std::move(each)};
        },
        protocol::from_json<protocol::Outgoing>(object_));
}

std::string PageMessage::revision() const {
    return protocol::from_json<protocol::Revised>(object_).revision;
}

void perform_act(Match& match, Role role, const protocol::Act& act, const PageMessage& message) {
    const bool is_timeless =
        std::visit([]<class Kind>(const Kind&) { return requires { Kind::is_timeless; }; }, act);
    if (!is_timeless && message.revision() != match.revision(role))
        throw Stale("the game has moved on since that was asked");
    std::visit(Acts{match, role}, act);
}

std::optional<protocol::Json<void>> answer_question(const Match& match, Role role,
                                                    const protocol::Question& question) {
    const auto answer = [&]<class Ask>(const Ask& ask) -> std::optional<protocol::Json<void>> {
        if constexpr (std::same_as<Ask, protocol::AskHint> || std::same_as<Ask, protocol::AskLog>) {
            return std::nullopt;
        } else {
            return answer_to<Ask>(Answers{match, role}(ask));
        }
    };
    return std::visit(answer, question);
}

protocol::Json<void> hint_answer(const SearchJob& search) {
    return answer_to<protocol::AskHint>({suggestion_of(search.view(), search.command()),
                                         search.player().plan_in_words(search.view())});
}

protocol::Json<void> log_answer(const protocol::AskLog::Answer& entries) {
    return answer_to<protocol::AskLog>(entries);
}

protocol::Json<protocol::Status> status_json(const Match& match, Role role,
                                             PerSide<bool> is_connected) {
    protocol::Status status{.revision = match.revision(role),
                            .side = match.side_of(role),
                            .waiting_for = match.waiting_for(role),
                            .wanted = wanted_roll(match, role),
                            .can_undo = match.can_undo(role),
                            .own_dice = match.record().own_dice,
                            .thinking = match.thinking()};
    if (match.record().has_secrets) status.secrets_of = match.audience_of(role).side();
    if (const auto view = match.deciding(role)) status.prompt = wire_prompt(*view, facts_of(match));
    for (const Side side : both_sides)
        status.present[side] = is_connected[side] || match.is_computer(side);
    return protocol::to_json(status);
}

std::shared_ptr<const std::string> update_message(const protocol::Update& update) {
    return std::make_shared<const std::string>(protocol::to_json(update).text);
}

}  // namespace astragal

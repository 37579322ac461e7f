#include "engine/games/auto_pass.hpp"

#include "game/common_commands.hpp"

namespace astragal {
namespace {

using History = std::span<const Session::Undoable>;

History history_of(const Session& session, Side side) {
    return session.can_undo(index_of(side)) ? session.undoable() : History{};
}

std::optional<Command> only_choice(const View& view, History history) {
    if (!history.empty() && history.back().command != Done::verb) return std::nullopt;
    if (!view.prompt().options.empty()) return std::nullopt;
    std::vector<Command> choices = view.choices();
    if (choices.size() != 1) return std::nullopt;
    return std::move(choices.front());
}

}  // namespace

std::optional<Command> forced_command(const Session& session, Side side) {
    return only_choice(session.view(index_of(side)), history_of(session, side));
}

std::size_t lines_to_undo(const Session& session, Side side) {
    const History history = history_of(session, side);
    for (std::size_t left = history.size(); left-- > 0;) {
        const bool has_passed = history[left].command == Done::verb &&
                                only_choice({*history[left].before, side}, history.first(left));
        // An umpire goes back to a ruling of his own, since he must not learn of any other.
        if (session.is_umpired() && history[left].secret_of) continue;
        if (!has_passed) return history.size() - left;
    }
    return 0;
}

}  // namespace astragal

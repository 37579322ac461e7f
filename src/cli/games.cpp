#include "cli/games.hpp"

#include <ostream>

#include "platform/threads.hpp"

namespace astragal {

LoadedSave open_save(const Source& save, const Invocation& call, Console& console) {
    if (call.has("--house")) refuse("--house: a save keeps the rules that it was begun with");
    LoadedSave loaded = load_save(save);
    if (loaded.torn_line) {
        *console.err.stream << fmt::format(
            "astragal: warning: {}: the last line is torn, and is dropped\n",
            Place{save.name, *loaded.torn_line}.text());
    }
    return loaded;
}

std::optional<Players> players_for(const Invocation& call) {
    const auto text = call.value("--players");
    if (!text) return std::nullopt;
    return refused_at("--players", [&] { return parse_players(*text); });
}

RunInParallel threads_for(const Invocation& call) {
    constexpr int most_threads = 256;
    const auto threads = call.number("--threads", 1, most_threads);
    return on_threads(static_cast<int>(threads.value_or(std::min(usual_threads(), most_threads))));
}

BatchRunner::Watcher watching(ProgressMeter& meter, const Console& console) {
    return [&](std::int64_t finished) {
        meter(finished);
        return !console.is_interrupted();
    };
}

Command decision_of(Player& player, const Session& session, std::size_t seat,
                    const Screen& progress) {
    ProgressMeter meter(progress, 100, "steps of thought");
    const auto show = [&](double share) {
        meter(static_cast<std::int64_t>(100 * share));
        return true;
    };
    return session.decision(seat, player, {show});
}

}  // namespace astragal

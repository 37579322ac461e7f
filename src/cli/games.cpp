#include "cli/games.hpp"

#include <ostream>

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

}  // namespace astragal

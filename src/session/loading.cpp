#include "session/loading.hpp"

#include <ranges>

namespace astragal {
namespace {

/// Blank lines are not counted.
std::int64_t lines_in(std::string_view text) {
    return std::ranges::count_if(text | std::views::split('\n'), [](const auto& line) {
        return !trimmed(std::string_view(line.begin(), line.end())).empty();
    });
}

}  // namespace

int stride_of(const Game& game) {
    constexpr int most_units_for_one = 128;
    constexpr int units_for_each = 20;
    const auto units = static_cast<int>(game.whole_picture().entries.size());
    return units <= most_units_for_one ? 1 : units / units_for_each;
}

LoadedSave load_save(const Source& save, const Watcher& watch) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::string_view rest = save.text;
    if (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());

    std::optional<Session> session;
    std::optional<int> torn_line;
    int stride = 1;
    std::int64_t last_to_skim = 0;
    for (Place place{save.name, 1}; !rest.empty(); ++place.line) {
        const std::string_view line =
            rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        const bool is_blank = trimmed(line).empty();
        if (session && !is_blank && trimmed(rest.substr(line.size())).empty() && is_torn(line)) {
            torn_line = place.line;
            break;
        }
        rest.remove_prefix(line.size());
        if (is_blank) continue;
        const Session::Events events = refused_at(place.text(), [&] {
            if (!session) {
                session.emplace(decode_header(line));
                if (!session->is_umpired()) stride = stride_of(session->game());
                // Whatever may yet be undone is followed in full.
                if (stride > 1)
                    last_to_skim = lines_in(save.text) - std::int64_t{Session::most_undoable};
                return Session::Events{};
            }
            const int number = session->lines() + 1;
            const SaveEntry entry = decode_entry(line, number);
            const bool is_skimmed = number < last_to_skim && number % stride != 0;
            return is_skimmed ? session->skim(entry) : session->follow(entry);
        });
        if (watch) watch(*session, events);
    }
    if (!session) refuse("{}, line 1: the file is empty, so it is not a save", save.name);
    return {std::move(*session), save.text.size() - rest.size(), torn_line};
}

Audience reader_of(const Session& session) {
    const auto humans = std::ranges::count(session.seats(), PlayerKind::human, &Seat::player);
    if (humans == 0 || session.game().progress().over) return Audience::all_knowing();
    if (humans > 1) return Audience();
    return Audience(std::ranges::find(session.seats(), PlayerKind::human, &Seat::player)->side);
}

void keep_saving(LoadedSave& loaded, const Source& save, std::unique_ptr<SaveWriter> writer) {
    const std::string_view whole_lines = std::string_view(save.text).substr(0, loaded.kept);
    if (!whole_lines.ends_with('\n')) writer->append("\n");
    loaded.session.keep_in(std::move(writer));
}

}  // namespace astragal

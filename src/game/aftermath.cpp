#include "game/aftermath.hpp"

#include "base/names.hpp"

namespace astragal {

Recuperation Recuperation::parse(std::string_view text) {
    static const NamedList<Recuperation> named{
        {"none", {0, 1}},       {"quarter", {1, 4}},        {"third", {1, 3}}, {"half", {1, 2}},
        {"two-thirds", {2, 3}}, {"three-quarters", {3, 4}}, {"all", {1, 1}}};
    constexpr int finest = 1000;
    if (const auto known = find_name(text, names_in(named))) return named[*known].second;
    if (text.ends_with('%'))
        return {parse_int(trimmed(text.substr(0, text.size() - 1)), 0, 100), 100};
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos)
        refuse("{} is not a share; give none, half or all, or one such as 40% or 2/3",
               in_quotes(text));
    const int whole = parse_int(text.substr(slash + 1), 1, finest);
    return {parse_int(text.substr(0, slash), 0, whole), whole};
}

void Remnant::mark(std::string_view key, int losses) {
    entry.take(key);
    if (losses > 0) entry.set(key, to_tree(losses));
}

std::size_t Aftermath::first_unit() const {
    const Picture picture = game->whole_picture();
    return index_of(std::ranges::find(picture.entries, side, &RosterEntry::side)->unit);
}

Remnant Aftermath::remnant_of(const Recruit& unit, Vigour vigour) const {
    if (!vigour.fate.empty()) vigour.after = 0;
    const int recovered = recovery.of(std::max(vigour.before - vigour.after, 0));
    const bool goes_on = vigour.fate.empty() || recovered > 0 || recovery.is_full();
    return {std::move(vigour), recovered, goes_on, unit.entry};
}

CommandersFate Aftermath::fate_of(const ListedCommander& commander, bool has_fallen) const {
    CommandersFate fate{commander.name, has_fallen};
    if (!has_fallen || recovery.is_full()) fate.next = commander;
    return fate;
}

}  // namespace astragal

#include "game/umpiring.hpp"

#include <iomanip>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal {
namespace {

std::vector<std::string> handles_of(std::span<const UnitId> units, const UnitNames& names) {
    std::vector<std::string> handles;
    handles.reserve(units.size());
    for (const UnitId unit : units) handles.push_back(names.handle(unit));
    return handles;
}

/// `word` and `ending`, with a handle for the word if that makes them one of `offered`.
std::string as_offered(std::string_view word, std::string_view ending,
                       std::span<const std::string> offered, const UnitNames& names) {
    std::string typed = fmt::format("{}{}", word, ending);
    if (find_name(typed, offered)) return typed;
    const auto with_handle = [&](UnitId unit) { return names.handle(unit) + std::string(ending); };
    std::vector<UnitId> units = names.called(word);
    std::erase_if(units, [&](UnitId unit) { return !find_name(with_handle(unit), offered); });
    return units.empty() ? typed : with_handle(names.only_one(units, word));
}

/// As `words_of_command` reads it.
std::string quoted_if_need_be(const std::string& word) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos || word.find_first_of(" \t\r\n\"", equals) == std::string::npos)
        return word;
    std::ostringstream out;
    out << word.substr(0, equals + 1) << std::quoted(word.substr(equals + 1));
    return out.str();
}

}  // namespace

std::vector<std::string> words_of_command(std::string_view text) {
    std::vector<std::string> words;
    while (!(text = trimmed(text)).empty()) {
        std::size_t end = std::min(text.find_first_of(" \t\r\n"), text.size());
        std::string& word = words.emplace_back(text.substr(0, end));
        if (const std::size_t equals = word.find('=');
            equals != std::string::npos && word[equals + 1] == '"') {
            word.resize(equals + 1);
            for (end = equals + 2; end < text.size() && text[end] != '"'; ++end) {
                if (text[end] == '\\' && end + 1 < text.size()) ++end;
                word += text[end];
            }
            if (end++ == text.size())
                refuse("{}: the quotes are not closed", in_quotes(word.substr(0, equals)));
        }
        text.remove_prefix(end);
    }
    return words;
}

Ruling Ruling::read(std::size_t duty, std::span<const std::string> words, std::size_t units,
                    const UnitNames& names) {
    if (words.size() <= units)
        refuse("{} takes {}", words.front(), Count{static_cast<std::int64_t>(units), "unit"});
    Ruling ruling{duty};
    for (const std::string_view word : words.subspan(1, units)) {
        const UnitId unit = names.find(word);
        if (std::ranges::count(ruling.units, unit) > 0)
            refuse("{} is named twice", in_quotes(word));
        ruling.units.push_back(unit);
    }
    for (const std::string_view word : words.subspan(1 + units)) ruling.words.emplace_back(word);
    return ruling;
}

void Ruling::use_handles(std::span<const Parameter> form, const UnitNames& names) {
    std::vector<std::string> keys;
    keys.reserve(form.size());
    for (const Parameter& parameter : form) keys.push_back(parameter.name);
    for (std::string& word : words) {
        const std::size_t equals = std::min(word.find('='), word.size());
        std::string key = word.substr(0, equals);
        std::string rest = word.substr(equals);
        // A unit's name may hold a dot, and so may what follows it.
        for (auto dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot + 1))
            key = as_offered(key.substr(0, dot), key.substr(dot), keys, names);
        if (const auto at = find_name(key, keys);
            at && !rest.empty() && !form[*at].choices.empty()) {
            std::vector<std::string> items;
            for (const std::string_view item : split(std::string_view(rest).substr(1), ","))
                items.push_back(as_offered(item, "", form[*at].choices, names));
            rest = fmt::format("={}", fmt::join(items, ","));
        }
        word = key + rest;
    }
}

std::string Ruling::spell(std::string_view verb, const UnitNames& names) const {
    std::vector<std::string> all = handles_of(units, names);
    all.insert(all.begin(), std::string(verb));
    std::ranges::transform(words, std::back_inserter(all), quoted_if_need_be);
    return fmt::format("{}", fmt::join(all, " "));
}

Victor victor_of(std::optional<Side> winner) {
    return winner ? static_cast<Victor>(*winner) : Victor::none;
}

std::optional<Side> side_of(Victor victor) {
    return victor == Victor::none ? std::nullopt : std::optional(static_cast<Side>(victor));
}

void note_overruling(std::string_view caution, Log& log) {
    if (!caution.empty()) log.note({}, "The umpire overrules this: {}.", caution);
}

void note_correction(std::span<const StatedFact> changes, std::string_view subject, Log& log) {
    if (changes.empty()) refuse("change a value first");
    std::vector<std::string> told;
    for (const StatedFact& change : changes) {
        const auto shown = [&](const std::string& value) -> std::string {
            if (change.kind == ValueKind::flag) return value == "true" ? "yes" : "no";
            if (change.kind == ValueKind::length) return value + '"';
            return value.empty() ? "none" : value;
        };
        told.push_back(
            fmt::format("{} from {} to {}", change.name, shown(change.usual), shown(change.value)));
    }
    log.note({}, "The umpire corrects {}: {}.", subject, fmt::join(told, ", "));
}

std::string owed_in(std::span<const Due> dues) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> owed;
    for (const Due& due : dues) {
        if (due.is_owed) owed.push_back(due.text);
    }
    if (owed.size() > most_named + 1) {
        owed[most_named] = fmt::format("and {} more", owed.size() - most_named);
        owed.resize(most_named + 1);
    }
    return fmt::to_string(fmt::join(owed, "; "));
}

void add_breaking_points(std::vector<Due>& dues, const Scenario& scenario, const Picture& picture) {
    for (const Side side : both_sides) {
        if (picture.standing[side].lost < picture.standing[side].limit) continue;
        dues.push_back({fmt::format("The army of {} breaks if the turn ends like this.",
                                    scenario.sides[side])});
    }
}

std::string umpire_question(const Progress& progress) {
    if (progress.over) return "The battle is over.";
    if (progress.turn == 0) return "Set out the armies.";
    return fmt::format("Turn {}, {} phase.", progress.turn, progress.phase);
}

Usage umpire_usage(std::string verb, std::size_t units, std::string title) {
    constexpr std::array forms{"[KEY=VALUE...]", "UNIT [KEY=VALUE...]",
                               "UNIT TARGET [KEY=VALUE...]"};
    return {std::move(verb), forms.at(units), std::move(title)};
}

}  // namespace astragal

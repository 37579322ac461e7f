#include "engine/studies/new_study.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "engine/wire/forms.hpp"

namespace astragal {
namespace {

enum class StudyKind : std::uint8_t { balance, compare, sweep, chances };
BOOST_DESCRIBE_ENUM(StudyKind, balance, compare, sweep, chances)

Design design_in(const Fields& form) {
    Players players = Design{}.players;
    if (form.has("players"))
        players = refused_at("players", [&] {
            return parse_players(fmt::format("{}", fmt::join(form.texts("players"), ",")));
        });
    std::optional<std::int64_t> games;
    if (form.has("games")) games = form.integer("games");
    if (games && *games < 1) refuse("games: expected 1 or more, not {}", *games);
    return Design::of(
        players, games,
        form.has("precision") ? std::optional(form.number("precision")) : std::nullopt,
        seed_in(form));
}

}  // namespace

Draft draft_in(const Fields& form) {
    return {scenario_in(form, "scenario"), house_in(form, "house")};
}

Study study_in(const Fields& form) {
    const auto kind = form.choice<StudyKind>("kind");
    const Design design = design_in(form);
    if (kind == StudyKind::chances) return chances(file_in(form, "save"), std::nullopt, design);
    const Draft draft = draft_in(form);
    if (kind == StudyKind::balance)
        return balance(draft, design, form.has("worth") && form.flag("worth"));
    if (kind == StudyKind::sweep)
        return sweep(draft, std::string(trimmed(form.text("path"))), form.text("values"), design);
    return compare(draft, {scenario_in(form, "other"), house_in(form, "otherHouse")}, design);
}

}  // namespace astragal

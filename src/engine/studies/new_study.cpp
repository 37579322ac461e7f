#include "engine/studies/new_study.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "engine/wire/forms.hpp"

namespace astragal {
namespace {

Design design_in(const protocol::Design& form) {
    Players players = Design{}.players;
    if (form.players) {
        players = refused_at("players", [&] {
            return parse_players(fmt::to_string(fmt::join(*form.players, ",")));
        });
    }
    if (form.games && *form.games < 1) refuse("games: expected 1 or more, not {}", *form.games);
    return Design::of(players, form.games, form.precision, seed_in(form.seed));
}

Study study_of(const protocol::BalanceStudy& form, const Design& design) {
    return balance(draft_in(form), design, form.worth.value_or(false));
}

Study study_of(const protocol::CompareStudy& form, const Design& design) {
    const Draft draft = draft_in(form);
    return compare(draft, draft_in({form.other, form.other_house}), design);
}

Study study_of(const protocol::SweepStudy& form, const Design& design) {
    return sweep(draft_in(form), std::string(trimmed(form.path)), form.values, design);
}

std::optional<Audience> audience_of(const std::optional<brief::Viewer>& viewer) {
    if (!viewer) return std::nullopt;
    return viewer->knows_all ? Audience::all_knowing() : Audience(viewer->side);
}

}  // namespace

Draft draft_in(const protocol::Draft& form) {
    return {scenario_in(form.scenario), house_in(form.house)};
}

Study study_in(const brief::Study& brief) {
    const auto make = [&]<class Form>(const Form& form) {
        if constexpr (std::same_as<Form, protocol::ChancesStudy>) {
            return chances(source_of(form.save), audience_of(brief.viewer), design_in(form));
        } else {
            return study_of(form, design_in(form));
        }
    };
    return std::visit(make, brief.form);
}

}  // namespace astragal

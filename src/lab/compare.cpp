#include <boost/json/value.hpp>

#include "lab/studies.hpp"

namespace astragal {
namespace {

/// The sides of A and B are matched by name where they can be, and otherwise by their order.
bool is_reversed(const PerSide<std::string>& a, const PerSide<std::string>& b) {
    return same_name(a[Side::first], b[Side::second]) || same_name(a[Side::second], b[Side::first]);
}

/// The side of a variant that stands for that side of A.
Side match_for(Side side, const Variant& variant) {
    return variant.is_reversed ? opponent(side) : side;
}

std::string name_in_both(Side side, const Trial& trial) {
    const Variant& changed = trial.variants().back();
    const std::string& a = trial.variants().front().scenario().sides[side];
    const std::string& b = changed.scenario().sides[match_for(side, changed)];
    return same_name(a, b) ? a : fmt::format("{} (in B, {})", a, b);
}

std::string verdict_of(const Trial& trial) {
    if (trial.are_all_alike()) return "There is no difference: every pair of games ended alike.";
    const Estimate gain = trial.gain(1);
    const std::string figures = fmt::format("The score of {} moves by {} points (95% interval {})",
                                            name_in_both(Side::first, trial),
                                            points_text(gain.value), points_text(gain.interval));
    if (gain.interval.holds(0))
        return fmt::format(
            "The difference is too small to tell from these games. {}, which could be chance.",
            figures);
    return fmt::format("B favours {} more than A does. {}.",
                       name_in_both(gain.value > 0 ? Side::first : Side::second, trial), figures);
}

Section side_by_side(const Trial& trial) {
    Section section{
        .heading = "Side by side",
        .text = {fmt::format("These are for {}. A draw scores a half.",
                             name_in_both(Side::first, trial))},
        .table = {"", {"", "score", "95% interval", "draws", "turns", "its loss", "enemy's"}},
        .chart = Section::Chart::shares};
    for (std::size_t index = 0; const Variant& variant : trial.variants()) {
        const Series& series = trial.series(index++);
        const Estimate score = variant.is_reversed ? series.score().taken_from(1) : series.score();
        section.add({variant.label, percent(score), interval_text(score.interval),
                     percent(rate_of(series.draws(), series.games())),
                     fmt::format("{:.1f}", series.turns().mean()),
                     percent(series.losses(match_for(Side::first, variant)).mean()),
                     percent(series.losses(match_for(Side::second, variant)).mean())},
                    {score, Side::first});
    }
    return section;
}

Section differences(const Trial& trial, const PerSide<Sample>& more_lost) {
    Section section{.heading = "B less A",
                    .table = {"", {"", "points", "95% interval", ""}},
                    .chart = Section::Chart::gains};
    const auto add = [&](std::string_view what, Side side, Estimate gain) {
        section.add({fmt::format("{} of {}", what, name_in_both(side, trial)),
                     points_text(gain.value), points_text(gain.interval),
                     gain.interval.holds(0) ? "too small to tell" : "a real difference"},
                    {gain, side});
    };
    add("Score", Side::first, trial.gain(1));
    for (const Side side : both_sides) add("Losses", side, mean_gain(more_lost[side]));
    return section;
}

}  // namespace

Study compare(const Draft& original, const Draft& changed, const Design& design) {
    const auto variant_of = [](const char* letter, const Draft& draft) {
        return Variant{.label = fmt::format("{}, {}", letter, draft.name()),
                       .opening = draft.opening(),
                       .has_own_rules = true};
    };
    std::vector<Variant> variants{variant_of("A", original), variant_of("B", changed)};
    variants.back().is_reversed =
        is_reversed(variants.front().scenario().sides, variants.back().scenario().sides);
    const std::string title = fmt::format("{} (A) against {} (B)", original.name(), changed.name());
    const auto run = [=](StudyContext& context) {
        Trial trial(variants, design);
        PerSide<Sample> more_lost{};
        const auto note = [&](std::span<const GameResult> pair) {
            for (const Side side : both_sides)
                more_lost[side].add(pair.back().losses[match_for(side, variants.back())] -
                                    pair.front().losses[side]);
        };
        const auto conclude = [&] {
            Findings findings = trial.findings(title, context);
            if (trial.rounds() == 0) return findings;
            findings.verdict = verdict_of(trial);
            findings.sections = {side_by_side(trial), differences(trial, more_lost)};
            findings.figures["variants"] =
                boost::json::array{trial.series(0).figures(), trial.series(1).figures()};
            findings.figures["difference"] = estimate_json(trial.gain(1));
            findings.figures["is_clear"] = !trial.gain(1).interval.holds(0);
            for (std::size_t variant = 0; variant < 2; ++variant)
                trial.add_notable(findings, variant, true);
            return findings;
        };
        trial.run(context, [&] { return trial.gain(1).interval.half_width(); }, conclude, note);
        return conclude();
    };
    return {title, 2 * design.likely_games(), run};
}

}  // namespace astragal

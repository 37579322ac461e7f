#include <boost/json/value.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lab/post_mortem.hpp"
#include "lab/studies.hpp"

namespace astragal {
namespace {

/// The scenario, and then the same without each unit that it can do without.
struct Absences {
    std::vector<Variant> variants;
    std::vector<Draft::Entry> absent{};
    std::vector<std::string> needed{};

    void add(const Draft& draft, Draft::Entry entry) {
        const std::string name =
            fmt::format("{}: {}", variants.front().scenario().sides[entry.side], entry.name);
        try {
            variants.push_back({"Without " + name, draft.without(entry)});
            absent.push_back(std::move(entry));
        } catch (const InputError&) {
            needed.push_back(name);
        }
    }
};

std::string verdict_on(const Series& series, const Scenario& scenario) {
    const Estimate score = series.score();
    const Side ahead = score.value >= 0.5 ? Side::first : Side::second;
    const std::string rates =
        fmt::format("{} of games go to {}, and {} to {}.", percent(series.win_rate(ahead)),
                    scenario.sides[ahead], percent(series.win_rate(opponent(ahead))),
                    scenario.sides[opponent(ahead)]);
    if (score.interval.holds(0.5)) return "These games cannot tell the sides apart: " + rates;
    return fmt::format("The scenario favours {}: {}", scenario.sides[ahead], rates);
}

void report_length(Findings& findings, const Series& series) {
    constexpr int most_rows = 20;
    const auto& lengths = series.lengths();
    const int shortest = lengths.begin()->first;
    const int longest = lengths.rbegin()->first;
    const int step = (longest - shortest) / most_rows + 1;
    Section section{
        .heading = "Length of game",
        .text = {fmt::format("A game lasts {:.1f} turns on average.", series.turns().mean())},
        .table = {"", {"ends in turn", "games", "share"}},
        .chart = Section::Chart::shares};
    for (int from = shortest; from <= longest; from += step) {
        std::int64_t games = 0;
        for (auto each = lengths.lower_bound(from); each != lengths.lower_bound(from + step);
             ++each)
            games += each->second;
        const Estimate rate = rate_of(games, series.games());
        section.add({std::min(from + step - 1, longest) == from
                         ? std::to_string(from)
                         : fmt::format("{}-{}", from, std::min(from + step - 1, longest)),
                     std::to_string(games), percent(rate)},
                    {rate});
    }
    findings.sections.push_back(std::move(section));
    boost::json::object& counts = findings.figures["lengths"].emplace_object();
    for (const auto& [turns, games] : lengths) counts[std::to_string(turns)] = games;
}

Section losses_in(const Series& series, const Scenario& scenario) {
    Section section{
        .heading = "Losses",
        .text = {"A share of each army's strength, with a unit that has fled counted whole."},
        .table = {"", {"", "mean loss", "95% interval"}},
        .chart = Section::Chart::shares};
    for (const Side side : both_sides) {
        const Estimate losses = series.losses(side).mean_within(0, 1);
        section.add({scenario.sides[side], percent(losses.value), interval_text(losses.interval)},
                    {losses, side});
    }
    return section;
}

std::string_view reading_of(Interval worth) {
    if (worth.holds(0)) return "too small to tell";
    return worth.low > 0 ? "earns its place" : "a hindrance";
}

void report_worth(Findings& findings, const Trial& trial, const Absences& absences) {
    const Scenario& scenario = trial.variants().front().scenario();
    Section section{.heading = "Which units earn their place",
                    .text = {"A unit's worth is the points of score that its side loses without "
                             "it, on the same seeds. A win scores 100, and a draw 50."},
                    .table = {"", {"", "", "worth", "95% interval", ""}},
                    .chart = Section::Chart::gains};
    boost::json::array units;
    for (std::size_t variant = 1; const Draft::Entry& entry : absences.absent) {
        Estimate worth = trial.gain(variant++);
        if (entry.side == Side::first) worth = worth.taken_from(0);
        section.add({scenario.sides[entry.side], entry.name, points_text(worth.value),
                     points_text(worth.interval), std::string(reading_of(worth.interval))},
                    {worth, entry.side});
        units.push_back({{"name", entry.name},
                         {"side", index_of(entry.side)},
                         {"worth", estimate_json(worth)}});
    }
    section.text.emplace_back(
        "About one reading in twenty is off by chance, so check a surprise on another seed.");
    if (!absences.needed.empty())
        section.text.push_back(fmt::format("The scenario cannot be played without these: {}.",
                                           fmt::join(absences.needed, "; ")));
    findings.sections.push_back(std::move(section));
    findings.figures["worth"] = std::move(units);
}

}  // namespace

Study balance(const Draft& draft, const Design& design, bool with_worth) {
    Absences absences{{{.label = draft.name(), .opening = draft.opening(), .is_watched = true}}};
    if (with_worth) {
        for (Draft::Entry& entry : draft.entries()) absences.add(draft, std::move(entry));
    }
    const std::string title =
        fmt::format("The balance of {}", absences.variants.front().scenario().title);
    const auto run = [=](StudyContext& context) {
        Trial trial(absences.variants, design);
        const Variant& whole = trial.variants().front();
        const Series& series = trial.series(0);
        PostMortem post_mortem(whole.opening);
        const auto width = [&] {
            double widest = 0;
            for (const Side side : both_sides)
                widest = std::max(widest, series.win_rate(side).interval.half_width());
            for (std::size_t variant = 1; variant < trial.variants().size(); ++variant)
                widest = std::max(widest, trial.gain(variant).interval.half_width());
            return widest;
        };
        const auto conclude = [&] {
            Findings findings = trial.findings(title, context);
            if (trial.rounds() == 0) return findings;
            findings.verdict = verdict_on(series, whole.scenario());
            for (const auto& [key, figure] : series.figures()) findings.figures[key] = figure;
            findings.sections.push_back(
                series.results("Results", whole.scenario(), design.players));
            report_length(findings, series);
            findings.sections.push_back(losses_in(series, whole.scenario()));
            if (with_worth) report_worth(findings, trial, absences);
            post_mortem.report(findings);
            trial.add_notable(findings, 0, false);
            return findings;
        };
        trial.run(context, width, conclude,
                  [&](std::span<const GameResult> round) { post_mortem.add(round.front()); });
        return conclude();
    };
    return {title, design.likely_games() * std::ssize(absences.variants), run};
}

}  // namespace astragal

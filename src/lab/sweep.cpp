#include <set>

#include <boost/json/value.hpp>

#include "lab/studies.hpp"
#include "lab/values.hpp"

namespace astragal {
namespace {

/// A game that nobody can win scores a half too, but is not what is meant by even.
bool is_mostly_drawn(const Series& series) {
    return 2 * series.draws() > series.games();
}

std::size_t nearest_to_even(const Trial& trial) {
    std::size_t nearest = 0;
    const auto distance = [&](std::size_t variant) {
        const Series& series = trial.series(variant);
        return std::pair(is_mostly_drawn(series), std::abs(series.score().value - 0.5));
    };
    for (std::size_t variant = 1; variant < trial.variants().size(); ++variant) {
        if (distance(variant) < distance(nearest)) nearest = variant;
    }
    return nearest;
}

/// " The advantage changes hands between 4 and 5.", or nothing.
std::string crossing_in(const Trial& trial, const Tree::List& values) {
    for (std::size_t next = 1; next < values.size(); ++next) {
        const auto lead = [&](std::size_t variant) {
            return trial.series(variant).score().value - 0.5;
        };
        if (lead(next - 1) * lead(next) < 0)
            return fmt::format(" The advantage changes hands between {} and {}.",
                               values[next - 1].text(), values[next].text());
    }
    return "";
}

void report_curve(Findings& findings, const Trial& trial, const std::string& path,
                  const Tree::List& values) {
    const std::string& first = trial.variants().front().scenario().sides[Side::first];
    Section section{.heading = fmt::format("The score of {}", first),
                    .text = {"A draw counts as a half, so 50% is an even game."},
                    .table = {"", {path, "score", "95% interval", "draws", "turns"}},
                    .chart = Section::Chart::curve};
    boost::json::array points;
    for (std::size_t variant = 0; variant < values.size(); ++variant) {
        const Series& series = trial.series(variant);
        const Estimate score = series.score();
        section.add({values[variant].text(), percent(score), interval_text(score.interval),
                     percent(rate_of(series.draws(), series.games())),
                     fmt::format("{:.1f}", series.turns().mean())},
                    {score, Side::first});
        points.emplace_back(series.figures()).as_object()["value"] = values[variant].text();
    }
    findings.sections.push_back(std::move(section));
    findings.figures["path"] = path;
    findings.figures["points"] = std::move(points);
}

/// The nearest of several values looks nearer than it is, so only fresh seeds can judge it.
void judge_nearest(Findings& findings, const Trial& trial, const Trial& check, std::size_t nearest,
                   const Tree::List& values) {
    constexpr double widest_for_even = 0.11;
    const std::string& label = trial.variants()[nearest].label;
    const Series& fresh = check.series(0);
    const Estimate score = fresh.score();
    const std::string figures =
        fmt::format("On fresh seeds the score of {} is {} (95% interval {}).",
                    check.variants().front().scenario().sides[Side::first], percent(score),
                    interval_text(score.interval));
    findings.figures["even"] = nullptr;
    if (values.size() > 1 && trial.are_all_alike()) {
        findings.verdict = "This value changes nothing here: on each seed, every game ended alike.";
    } else if (is_mostly_drawn(trial.series(nearest))) {
        findings.verdict = "With every one of these values, most games are drawn.";
    } else if (check.rounds() == 0) {
        findings.verdict = fmt::format(
            "The nearest to even so far is {}. It has not been checked on fresh seeds.", label);
    } else if (!score.interval.holds(0.5)) {
        findings.verdict =
            fmt::format("No value was found to make the game even.{} The nearest was {}. {}",
                        crossing_in(trial, values), label, figures);
    } else if (score.interval.half_width() > widest_for_even) {
        findings.verdict =
            fmt::format("These are too few games to call any value even. The nearest was {}. {}",
                        label, figures);
    } else {
        findings.verdict = fmt::format(
            "With {} the game is even, as far as these games can tell. {}", label, figures);
        findings.figures["even"] = values[nearest].text();
    }
}

}  // namespace

Study sweep(const Draft& draft, const std::string& path, std::string_view values,
            const Design& design) {
    const Tree::List each = parse_values(values);
    std::vector<Variant> variants;
    for (const Tree& value : each)
        variants.push_back({fmt::format("{} = {}", path, value.text()), draft.with(path, value)});
    const std::string title =
        fmt::format("{}: a sweep of {}", variants.front().scenario().title, path);
    const auto run = [=](StudyContext& context) {
        Trial trial(variants, design);
        const auto check_of_nearest = [&] {
            const Variant& nearest = variants[nearest_to_even(trial)];
            return Trial({{nearest.label + " (fresh seeds)", nearest.opening}}, design, 1);
        };
        const auto conclude = [&](const Trial& check) {
            Findings findings = trial.findings(title, context);
            if (trial.rounds() == 0) return findings;
            const std::size_t nearest = nearest_to_even(trial);
            report_curve(findings, trial, path, each);
            judge_nearest(findings, trial, check, nearest, each);
            if (const Variant& fresh = check.variants().front(); check.rounds() > 0) {
                findings.sections.push_back(
                    check.series(0).results(fresh.label, fresh.scenario(), design.players));
                findings.figures["check"] = check.series(0).figures();
                findings.figures["check"].as_object()["value"] = each[nearest].text();
            }
            for (const std::size_t variant : std::set{std::size_t{0}, nearest, each.size() - 1})
                trial.add_notable(findings, variant, true);
            return findings;
        };
        trial.run(
            context, [&] { return trial.widest_score(); },
            [&] { return conclude(check_of_nearest()); });
        Trial check = check_of_nearest();
        check.run(context, [&] { return check.widest_score(); }, [&] { return conclude(check); });
        return conclude(check);
    };
    return {title, design.likely_games() * (std::ssize(each) + 1), run};
}

}  // namespace astragal

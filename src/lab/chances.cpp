#include <boost/json/value.hpp>

#include "lab/studies.hpp"
#include "session/loading.hpp"

namespace astragal {
namespace {

std::shared_ptr<const Opening> position_of(const Session& session, std::unique_ptr<Game> game) {
    return std::make_shared<const Opening>(
        Opening{session.header().scenario, session.rulebook(), std::move(game)});
}

std::string known_by(Audience audience, const Scenario& scenario) {
    if (!audience.side()) return "Both sides' secrets are guessed, from what a spectator can see.";
    return fmt::format("The secrets of {} are guessed, from what {} can see.",
                       scenario.sides[opponent(*audience.side())],
                       scenario.sides[*audience.side()]);
}

Study chances_from_here(const Session& session, Audience audience, const Design& design) {
    const int turn = session.game().progress().turn;
    const Variant here{fmt::format("Turn {}", turn), position_of(session, session.game().clone()),
                       audience};
    const std::string title =
        fmt::format("{}: the chances from turn {}", here.scenario().title, turn);
    const auto run = [=](StudyContext& context) {
        Trial trial({here}, design);
        const auto conclude = [&] {
            Findings findings = trial.findings(title, context);
            if (trial.rounds() == 0) return findings;
            const Scenario& scenario = here.scenario();
            const Series& series = trial.series(0);
            findings.verdict =
                fmt::format("From here, {} of games go to {}, and {} to {}.",
                            percent(series.win_rate(Side::first)), scenario.sides[Side::first],
                            percent(series.win_rate(Side::second)), scenario.sides[Side::second]);
            if (scenario.has_secrets && audience != Audience::all_knowing())
                findings.method.push_back(known_by(audience, scenario));
            findings.sections.push_back(series.results("Results", scenario, design.players));
            for (const auto& [key, figure] : series.figures()) findings.figures[key] = figure;
            trial.add_notable(findings, 0, false);
            return findings;
        };
        trial.run(context, [&] { return trial.widest_score(); }, conclude);
        return conclude();
    };
    return {title, design.likely_games(), run};
}

/// The game as each turn began, or for a long game, every few turns.
std::vector<std::pair<int, Variant>> turns_of(const Source& save, const Session& finished) {
    constexpr int most_points = 24;
    const int step = finished.game().progress().turn / most_points + 1;
    std::vector<std::pair<int, Variant>> turns;
    load_save(save, [&](const Session& session, const Session::Events& /*events*/) {
        const Progress now = session.game().progress();
        if (now.over || (!turns.empty() && now.turn < turns.back().first + step)) return;
        turns.push_back({now.turn,
                         {now.turn == 0 ? "Start" : fmt::format("Turn {}", now.turn),
                          position_of(session, session.game().clone())}});
    });
    return turns;
}

/// Names it, and gives the point that it began from.
std::size_t report_swing(Findings& findings, const Section& graph,
                         const PerSide<std::string>& sides) {
    const auto change = [&](std::size_t from) {
        return graph.marks[from + 1].estimate.value - graph.marks[from].estimate.value;
    };
    std::size_t greatest = 0;
    for (std::size_t from = 1; from + 1 < graph.marks.size(); ++from) {
        if (std::abs(change(from)) > std::abs(change(greatest))) greatest = from;
    }
    findings.verdict = fmt::format(
        "The greatest swing was of {:.0f} points toward {}, between {} and {}.",
        100 * std::abs(change(greatest)), sides[change(greatest) > 0 ? Side::first : Side::second],
        graph.table.rows[greatest].front(), graph.table.rows[greatest + 1].front());
    return greatest;
}

Study chances_through(const Source& save, const Session& session, const Design& design) {
    std::vector<int> turns;
    std::vector<Variant> positions;
    for (auto& [turn, position] : turns_of(save, session)) {
        turns.push_back(turn);
        positions.push_back(std::move(position));
    }
    if (positions.empty()) refuse("{}: the game was over before it began", save.name);
    const double result = GameResult{.winner = session.game().progress().winner}.score();
    const std::string title =
        fmt::format("{}: the chances through the game", session.game().scenario().title);
    const auto run = [=](StudyContext& context) {
        Trial trial(positions, design);
        const auto conclude = [&] {
            Findings findings = trial.findings(title, context, "positions");
            if (trial.rounds() == 0) return findings;
            const PerSide<std::string>& sides = positions.front().scenario().sides;
            Section graph{
                .heading = fmt::format("The score that {} could expect", sides[Side::first]),
                .text = {"It is taken as each turn begins, with every secret known and a draw as a "
                         "half."},
                .table = {"",
                          {"", "score", "95% interval", sides[Side::first], sides[Side::second]}},
                .chart = Section::Chart::curve};
            boost::json::array points;
            for (std::size_t point = 0; point < positions.size(); ++point) {
                const Series& series = trial.series(point);
                const Estimate score = series.score();
                graph.add(
                    {positions[point].label, percent(score), interval_text(score.interval),
                     percent(series.win_rate(Side::first)), percent(series.win_rate(Side::second))},
                    {score, Side::first});
                points.emplace_back(series.figures()).as_object()["turn"] = turns[point];
            }
            graph.add({"End", percent(result), "", percent(result == 1 ? 1 : 0),
                       percent(result == 0 ? 1 : 0)},
                      {{result, {result, result}}, Side::first});
            trial.add_notable(findings, report_swing(findings, graph, sides), true);
            findings.sections.push_back(std::move(graph));
            findings.figures["points"] = std::move(points);
            findings.figures["result"] = result;
            return findings;
        };
        trial.run(context, [&] { return trial.widest_score(); }, conclude);
        return conclude();
    };
    return {title, design.likely_games() * std::ssize(positions), run};
}

}  // namespace

Study chances(const Source& save, std::optional<Audience> audience, const Design& design) {
    if (!is_save(save))
        refuse("{}, line 1: this is not a save; balance takes a scenario", save.name);
    const LoadedSave loaded = load_save(save);
    const Session& session = loaded.session;
    if (session.is_umpired())
        refuse("{}: this game is on a real table, so the computer cannot play it", save.name);
    if (session.game().progress().over) return chances_through(save, session, design);
    return chances_from_here(session, audience.value_or(reader_of(session)), design);
}

}  // namespace astragal

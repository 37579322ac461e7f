#include "engine/errands/errand.hpp"

#include "dice/enumerated_dice.hpp"
#include "engine/errands/briefs.hpp"
#include "engine/limits.hpp"
#include "engine/studies/new_study.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/reference.hpp"
#include "engine/wire/requested_armies.hpp"
#include "engine/wire/values.hpp"
#include "lab/report.hpp"
#include "odds/match_ups.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace astragal {
namespace {

protocol::Odds sampled_odds(const Situation& situation) {
    // With one seed, so that a shared address shows the same figures.
    Odds odds;
    for (const auto& counts : sample(situation, limits::sampled_rolls, 1, [](std::int64_t) {})) {
        Chances& chances = odds.emplace_back();
        for (const auto& [value, count] : counts)
            chances[value] = static_cast<double>(count) / limits::sampled_rolls;
    }
    return wire_odds(situation, odds, limits::sampled_rolls);
}

brief::StudyResults results_of(const Findings& findings, const StudyContext& context,
                               std::string csv) {
    const auto notable = [](const Notable& game) {
        return brief::NotableGame{{game.name, game.title, game.text}, game.first_line()};
    };
    return {.was_stopped = context.is_stopped(),
            .played = static_cast<int>(context.runner.finished()),
            .verdict = findings.verdict,
            .findings = findings_html(findings),
            .report = report_html(findings),
            .csv = std::move(csv),
            .notable = list_of(findings.notable, notable)};
}

template <class Answer>
Response answer_with(const Answer& answer) {
    return Response::json(protocol::to_json(answer).text, HttpStatus::ok);
}

struct Runner {
    const RunInParallel& parallel;
    const BatchRunner::Watcher& watch;
    const Interim& interim;

    Response operator()(const brief::Odds& brief) const {
        const Rulebook book = rulebook_in(find_rule_set(brief.rule_set), brief.call.house);
        const Situation situation = situation_in(brief.call, book);
        try {
            const Odds odds = exact_odds(situation, OddsContext::a_few_seconds);
            return answer_with(wire_odds(situation, odds, std::nullopt));
        } catch (const TooManyWays&) {
            return answer_with(sampled_odds(situation));
        }
    }

    Response operator()(const brief::MatchUps& brief) const {
        const RequestedArmies requested(brief.armies);
        require_match_ups(requested.book);
        const auto attackers = contenders_of(requested.armies[Side::first]);
        const auto defenders = contenders_of(requested.armies[Side::second]);
        const auto wire_cell = [](MatchUp cell) {
            return protocol::MatchUp{cell.attacker_wins, cell.defender_wins};
        };
        const auto cells =
            match_up(requested.book.rules(), attackers, defenders, [](std::int64_t) {});
        return answer_with(protocol::MatchUps{
            .attackers = list_of(attackers, &Contender::name),
            .defenders = list_of(defenders, &Contender::name),
            .cells = list_of(cells, [&](const auto& row) { return list_of(row, wire_cell); })});
    }

    Response operator()(const brief::Study& brief) const {
        // Only a study that plays to a precision can overrun.
        const auto within_limit = [this](std::int64_t finished) {
            return watch(finished) && finished <= limits::games_in_a_study;
        };
        std::string csv;
        StudyContext context{BatchRunner(parallel, within_limit),
                             [&](std::string_view line) { csv += line; }};
        if (interim) {
            context.interim = [&](const Conclude& conclude) {
                interim([&] { return answer_with(results_of(conclude(), context, csv)); });
            };
        }
        const Findings findings = study_in(brief).run(context);
        return answer_with(results_of(findings, context, std::move(csv)));
    }

    Response operator()(const brief::Game& brief) const {
        return {HttpStatus::ok, "text/plain; charset=utf-8", played_out(brief.first_line)};
    }
};

}  // namespace

std::string brief::text_of(const Any& brief) {
    return protocol::to_json(brief).text;
}

Response run_errand(std::string_view brief, const RunInParallel& parallel,
                    const BatchRunner::Watcher& watch, const Interim& interim) {
    try {
        return std::visit(Runner{parallel, watch, interim},
                          protocol::from_json<brief::Any>(protocol::parse_object(brief)));
    } catch (const std::exception& error) {
        return Response::failure(error);
    }
}

}  // namespace astragal

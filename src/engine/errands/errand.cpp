#include "engine/errands/errand.hpp"

#include "dice/enumerated_dice.hpp"
#include "engine/errands/briefs.hpp"
#include "engine/limits.hpp"
#include "engine/studies/new_study.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/odds.hpp"
#include "engine/wire/requested_armies.hpp"
#include "engine/wire/values.hpp"
#include "lab/match_up_table.hpp"
#include "lab/report.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"

namespace astragal {
namespace {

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
    const TimeSource& now;

    Response operator()(const brief::Odds& brief) const {
        const OddsQuestion question(
            brief.request, rulebook_in(find_rule_set(brief.rule_set), brief.request.house));
        const std::optional<protocol::Odds> exact = question.solve(OddsContext::full_work);
        return answer_with(exact ? *exact : question.estimate({limits::full_sample, now}));
    }

    Response operator()(const brief::MatchUps& brief) const {
        const RequestedArmies requested(brief.armies);
        const auto contenders = [&](Side side) {
            return contenders_of(requested.armies[side], side, requested.book);
        };
        const auto attackers = contenders(Side::first);
        const auto defenders = contenders(Side::second);
        const auto wire_cell = [](MatchUp cell) {
            return protocol::MatchUp{cell.attacker_wins, cell.defender_wins, cell.sampled};
        };
        const auto cells = match_up(
            requested.book.rules(), attackers, defenders,
            {limits::quick_odds_work, SamplePlan{limits::quick_sample, now}, parallel, watch});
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
                    const BatchRunner::Watcher& watch, const Interim& interim,
                    const TimeSource& now) {
    try {
        return std::visit(Runner{parallel, watch, interim, now},
                          protocol::from_json<brief::Any>(protocol::parse_object(brief)));
    } catch (const std::exception& error) {
        return Response::failure(error);
    }
}

}  // namespace astragal

#include "lab/post_mortem.hpp"

#include <boost/json/value.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/ledger.hpp"
#include "game/losses.hpp"

namespace astragal {

PostMortem::PostMortem(const std::shared_ptr<const Opening>& opening) : map_(opening) {
    for (const RosterEntry& entry : opening->game->whole_picture().entries) {
        if (is_of_an_army(entry)) units_.push_back({entry.unit, entry.side});
    }
}

void PostMortem::add(const GameResult& result) {
    ++games_;
    for (UnitRecord& record : units_) {
        const UnitEnd& end = result.units[record.unit];
        record.falls += end.has_fallen ? 1 : 0;
        record.losses.add(end.share_lost);
        if (end.fell_at) map_.add(record.side, *end.fell_at);
    }
    for (std::size_t rule = 0; rule < times_.size(); ++rule) {
        times_.at(rule) += result.rules->at(rule);
        games_with_.at(rule) += result.rules->at(rule) > 0 ? 1U : 0U;
    }
}

void PostMortem::report(Findings& findings) const {
    report_units(findings);
    report_map(findings);
    report_rules(findings);
}

void PostMortem::report_units(Findings& findings) const {
    const UnitNames& names = map_.opening->game->scenario().names;
    Section section{.heading = "What becomes of each unit",
                    .text = {"A unit falls if it is destroyed, or flees and never rallies."},
                    .table = {"", {"", "mean loss", "falls in", "95% interval"}},
                    .chart = Section::Chart::shares};
    boost::json::array units;
    for (const UnitRecord& record : units_) {
        const Estimate falls = rate_of(record.falls, games_);
        section.add({names.label(record.unit), percent(record.losses.mean()), percent(falls),
                     interval_text(falls.interval)},
                    {falls, record.side});
        units.push_back({{"unit", names.handle(record.unit)},
                         {"name", names.name(record.unit)},
                         {"side", index_of(record.side)},
                         {"mean_loss", record.losses.mean()},
                         {"falls", estimate_json(falls)}});
    }
    findings.sections.push_back(std::move(section));
    findings.figures["units"] = std::move(units);
}

void PostMortem::report_map(Findings& findings) const {
    findings.sections.push_back(
        {.heading = "Where units fall",
         .text = {"Each is counted where it last stood its ground. North is at the top."},
         .map = map_});
    boost::json::array falls;
    for (const auto& squares : map_.falls)
        falls.emplace_back(boost::json::array(squares.begin(), squares.end()));
    findings.figures["map"] = {
        {"square", map_.square}, {"columns", map_.columns}, {"falls", std::move(falls)}};
}

void PostMortem::report_rules(Findings& findings) const {
    Section section{.heading = "Rules that come up",
                    .table = {"", {"", "", "times a game", "in games"}}};
    boost::json::object times;
    std::vector<std::string> unused;
    std::multimap<std::uint64_t, std::vector<std::string>, std::greater<>> rows;
    for (const RuleText& rule : ledger_of(map_.opening->book).rules) {
        const std::size_t number = rule.number();
        const std::uint64_t count = times_.at(number);
        const auto games = static_cast<double>(games_);
        const Estimate share = rate_of(static_cast<std::int64_t>(games_with_.at(number)), games_);
        times[rule.id] = count;
        if (count == 0) {
            unused.push_back(rule.id);
            continue;
        }
        rows.insert({count,
                     {rule.id, gist_of(rule),
                      fmt::format("{:.2f}", static_cast<double>(count) / games), percent(share)}});
    }
    for (auto& [count, row] : rows) section.table.rows.push_back(std::move(row));
    if (!unused.empty())
        section.text = {
            fmt::format("A rule that only describes or forbids is never counted. Otherwise these "
                        "never came up: {}.",
                        fmt::join(unused, ", "))};
    findings.sections.push_back(std::move(section));
    findings.figures["rules"] = std::move(times);
}

}  // namespace astragal

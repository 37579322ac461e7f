// The commands that run one procedure: resolve, odds and advise.

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/uses.hpp"
#include "cli/ask.hpp"
#include "cli/commands.hpp"
#include "cli/joint_table.hpp"
#include "cli/odds_chart.hpp"
#include "cli/print.hpp"
#include "dice/seeded_dice.hpp"
#include "dice/typed_dice.hpp"
#include "formats/results_json.hpp"
#include "game/idle.hpp"
#include "odds/estimate.hpp"
#include "odds/outcomes.hpp"

namespace astragal {
namespace {

namespace json = boost::json;

const std::string& procedure_named(const Invocation& call, const Rulebook& book) {
    if (call.words.size() < 2) {
        const std::vector<Procedure> procedures = book.rules().procedures();
        std::vector<std::string_view> names;
        names.reserve(procedures.size());
        for (const Procedure& procedure : procedures) names.emplace_back(procedure.name);
        refuse("name a procedure: one of {}", fmt::join(names, ", "));
    }
    for (const std::string& word : std::span(call.words).subspan(2)) {
        if (call.has("--dice") && !word.empty() && split(word, "0123456789,").empty()) {
            refuse("--dice: put the faces in quotes, or join them with commas, as in 3,5,1");
        }
    }
    return call.words[1];
}

/// With the units of --army and --enemy spelled out.
std::vector<std::string> arguments_for(std::string_view procedure, const Invocation& call,
                                       const Rulebook& book) {
    const auto words = std::span(call.words).subspan(2);
    const auto army = call.value("--army");
    const auto enemy = call.value("--enemy");
    if (!army && !enemy) return {words.begin(), words.end()};
    const PerSide<ListedArmy> armies{{muster_army(find_army(army ? *army : *enemy), book),
                                      muster_army(find_army(enemy ? *enemy : *army), book)}};
    return cast_units(words, book.rules().procedure(procedure), armies,
                      *book.rules().quartermaster());
}

Situation situation_for(const Invocation& call, const Rulebook& book) {
    const std::string& procedure = procedure_named(call, book);
    return book.rules().situation(procedure, arguments_for(procedure, call, book));
}

json::value value_json(const Outcome& outcome, int value) {
    switch (outcome.kind) {
        case ValueKind::flag: return value != 0;
        case ValueKind::choice: return json::string(outcome.spell(value));
        case ValueKind::length: return static_cast<double>(value) / outcome.parts;
        case ValueKind::name:
        case ValueKind::number: break;
    }
    return value;
}

struct Resolution {
    Values values;
    std::vector<Event> steps;
    std::optional<std::uint64_t> seed;  ///< If any die was ours.
};

Resolution resolve(const Situation& situation, const Invocation& call, Console& console) {
    Resolution resolution;
    const auto attempt = [&](Dice& dice) {
        resolution.steps.clear();
        Log log(resolution.steps);
        resolution.values = situation.run(dice, log);
    };
    if (const auto list = call.value("--dice")) {
        if (call.has("--ask") || call.has("--seed"))
            refuse("--dice cannot go with --ask or --seed");
        ListedDice dice(*list);
        attempt(dice);
        dice.require_all_used();
        return resolution;
    }
    const std::uint64_t seed = call.seed();
    SeededDice own_dice({seed});
    if (call.has("--ask")) {
        *console.err.stream << how_to_answer;
        run_with_asked_dice(
            attempt, [&](const Roll& roll) { return ask_for_roll(console, roll, own_dice); });
        if (own_dice.last().faces.empty()) return resolution;
    } else {
        attempt(own_dice);
    }
    resolution.seed = seed;
    return resolution;
}

struct Sampling {
    Odds odds;
    std::vector<std::map<int, Interval>> intervals;
};

Sampling estimate(const Situation& situation, std::int64_t rolls, std::uint64_t seed,
                  Console& console) {
    ProgressMeter meter(console.err, rolls, "rolls");
    Sampling result;
    for (const auto& counts : sample(situation, rolls, seed, std::ref(meter))) {
        Chances& chances = result.odds.emplace_back();
        auto& intervals = result.intervals.emplace_back();
        for (const auto& [value, count] : counts) {
            chances[value] = static_cast<double>(count) / static_cast<double>(rolls);
            intervals[value] = interval_95(count, rolls);
        }
    }
    return result;
}

json::object sampling_json(const Situation& situation, const Sampling& result) {
    json::object object = odds_json(situation, result.odds);
    json::object intervals;
    for (std::size_t i = 0; i < result.odds.size(); ++i) {
        if (result.intervals[i].empty()) continue;
        const Outcome& outcome = situation.outcomes[i];
        json::object& ranges = intervals[outcome.name].emplace_object();
        for (const auto& [value, range] : result.intervals[i]) {
            ranges[outcome.spell(value)] = json::array{range.low, range.high};
        }
    }
    if (!intervals.empty()) object["intervals"] = std::move(intervals);
    return object;
}

JointTable joint_table_for(const Situation& situation, std::string_view named,
                           const std::optional<SamplePlan>& plan, Console& console) {
    const std::vector<std::string_view> words = split(named, ",");
    const std::vector<std::string> names(words.begin(), words.end());
    const auto [first, second] =
        refused_at("--together", [&] { return two_outcomes_called(names, situation); });
    JointTable table{situation.outcomes[first], situation.outcomes[second], {}};
    if (plan) {
        ProgressMeter meter(console.err, plan->size.rolls, "rolls");
        table.chances =
            estimate_joint_odds(situation, first, second, *plan, std::ref(meter)).shares;
        table.sampled = plan->size.rolls;
    } else {
        table.chances = joint_odds(situation, first, second);
    }
    return table;
}

void print_charts(const Screen& screen, const Situation& situation, const Sampling& result) {
    for (std::size_t i = 0; i < result.odds.size(); ++i) {
        if (i > 0) *screen.stream << '\n';
        print_chart(screen, situation.outcomes[i], result.odds[i], result.intervals[i]);
    }
}

}  // namespace

void resolve_command(const Invocation& call, Console& console) {
    const Rulebook book = rulebook_for(call);
    const Situation situation = situation_for(call, book);
    const Resolution resolution = resolve(situation, call, console);
    Table table{"Result", {"", ""}};
    json::object result;
    for (std::size_t i = 0; i < situation.outcomes.size(); ++i) {
        const Outcome& outcome = situation.outcomes[i];
        table.rows.push_back({outcome.title(), outcome.spell(resolution.values[i])});
        result[outcome.name] = value_json(outcome, resolution.values[i]);
    }
    if (call.has("--json")) {
        json::array steps;
        for (const Event& step : resolution.steps) steps.push_back(step_json(step));
        json::object object{{"result", std::move(result)}, {"steps", std::move(steps)}};
        if (resolution.seed) object["seed"] = *resolution.seed;
        print_json(console.out, object);
        return;
    }
    const Screen screen = announce_house_rules(console.out, book);
    for (const Event& step : resolution.steps) print_step(screen, step, "");
    *console.out.stream << '\n';
    print_table(console.out, table);
    if (resolution.seed) *console.out.stream << "Seed " << *resolution.seed << '\n';
}

void advise_command(const Invocation& call, Console& console) {
    const Rulebook book = rulebook_for(call);
    const Procedure procedure = book.rules().procedure(procedure_named(call, book));
    const Advice advice = advise(procedure, arguments_for(procedure.name, call, book));
    if (call.has("--json")) {
        print_json(console.out, advice_json(advice));
    } else {
        print_advice(announce_house_rules(console.out, book), advice);
    }
}

void odds_command(const Invocation& call, Console& console) {
    const Rulebook book = rulebook_for(call);
    const Situation situation = situation_for(call, book);
    const auto rolls = call.rolls_to_sample();
    const std::uint64_t seed = call.seed();
    for (const Event& note : idle_notes(situation)) print_step(console.err, note, "");
    std::optional<JointTable> together;
    Sampling singly;
    if (const auto names = call.value("--together")) {
        const auto plan = rolls ? std::optional(SamplePlan{{*rolls}, {}, seed}) : std::nullopt;
        together = joint_table_for(situation, *names, plan, console);
    } else {
        singly = rolls ? estimate(situation, *rolls, seed, console)
                       : Sampling{exact_odds(situation), {}};
        singly.intervals.resize(singly.odds.size());
    }

    if (call.has("--json")) {
        json::object object = together ? joint_json(*together) : sampling_json(situation, singly);
        if (rolls) object.insert({{"sample", *rolls}, {"seed", seed}});
        print_json(console.out, object);
        return;
    }
    announce_house_rules(console.out, book);
    if (together) {
        print_joint_table(console.out, *together);
    } else {
        print_charts(console.out, situation, singly);
    }
    if (rolls)
        *console.out.stream << fmt::format("\nFrom {}, with seed {}.\n", Count{*rolls, "roll"},
                                           seed);
}

}  // namespace astragal

#include "lab/trial.hpp"

#include <boost/json/value.hpp>

#include "base/text.hpp"
#include "formats/csv.hpp"

namespace astragal {
namespace {

/// Fewer games could make an interval narrow by luck.
constexpr std::int64_t fewest_for_precision = 30;

std::string result_of(const GameResult& result) {
    if (!result.is_finished) return "unfinished";
    return result.winner ? name_of(*result.winner) : "draw";
}

/// Those of a rulebook's `list` that every variant has.
std::vector<Amendment> common_to(std::span<const Variant> variants,
                                 std::vector<Amendment> (Rulebook::*list)() const) {
    std::vector<Amendment> common = (variants.front().opening->book.*list)();
    for (const Variant& variant : variants.subspan(1)) {
        if (common.empty()) break;
        const std::vector<Amendment> own = (variant.opening->book.*list)();
        std::erase_if(common, [&](const auto& each) { return std::ranges::count(own, each) == 0; });
    }
    return common;
}

/// Rows are given out as they are played, so the names that they may hold decide on the mark.
std::string csv_headings(std::span<const Variant> variants) {
    const bool is_marked = std::ranges::any_of(variants, [](const Variant& variant) {
        const auto& sides = variant.scenario().sides;
        return needs_byte_order_mark(variant.label + sides[Side::first] + sides[Side::second]);
    });
    return fmt::format(
        "{}variant,game,seed,first_player,second_player,result,winner,turns,"
        "first_losses,second_losses\n",
        is_marked ? utf8_bom : "");
}

}  // namespace

Design Design::of(Players players, std::optional<std::int64_t> games, std::optional<double> points,
                  std::uint64_t seed) {
    if (std::ranges::count(players, PlayerKind::human) > 0)
        refuse("players: only the computer plays in a study; use drill, random or search");
    if (points && (*points < 0.1 || *points > 25))
        refuse("precision: expected 0.1 to 25 points either way, not {:g}", *points);
    const std::int64_t usual = std::ranges::max(players) > PlayerKind::drill ? 100 : 1000;
    Design design{players, games.value_or(points ? 10'000'000 : usual), {}, seed};
    if (points) design.precision = *points / 100;
    return design;
}

std::int64_t Design::likely_games() const {
    if (!precision) return games;
    const double at_even_odds = (0.98 / *precision) * (0.98 / *precision);
    return std::min(games, std::max(static_cast<std::int64_t>(at_even_odds), fewest_for_precision));
}

Trial::Trial(std::vector<Variant> variants, const Design& design, std::uint32_t batch)
    : variants_(std::move(variants)),
      design_(design),
      batch_(batch),
      series_(variants_.size()),
      gains_(variants_.size()) {}

// No more than the 15 digits that a spreadsheet keeps.
std::uint64_t Trial::seed_of(std::int64_t round) const {
    constexpr std::uint32_t half = 1U << 24U;
    RandomStream random({design_.seed, static_cast<std::uint32_t>(round), batch_});
    const std::uint64_t high = random.below(half);
    return high * half + random.below(half);
}

Players Trial::players_of(const Variant& variant) const {
    Players players = design_.players;
    if (variant.is_reversed) std::ranges::reverse(players);
    return players;
}

void Trial::take_round(std::span<const GameResult> round) {
    const auto ending = [](const GameResult& result) {
        return std::tie(result.winner, result.turns, result.losses);
    };
    for (std::size_t variant = 0; variant < round.size(); ++variant) {
        const GameResult& result = round[variant];
        series_[variant].add(result);
        gains_[variant].add((variants_[variant].is_reversed ? 1 - result.score() : result.score()) -
                            round.front().score());
        are_all_alike_ = are_all_alike_ && ending(result) == ending(round.front());
    }
}

void Trial::run(StudyContext& context, const std::function<double()>& width,
                const Conclude& conclude,
                const std::function<void(std::span<const GameResult>)>& after_round) {
    const std::int64_t size = std::ssize(variants_);
    const auto play = [&](std::int64_t number, const std::atomic<bool>& is_unwanted) {
        const Variant& variant = variants_[static_cast<std::size_t>(number % size)];
        const std::uint64_t seed = seed_of(number / size);
        const std::unique_ptr<Game> game =
            as_known_to(variant.audience, *variant.opening->game, {seed});
        return play_game(*game, players_of(variant), seed, variant.is_watched, is_unwanted);
    };
    const auto offer_findings = [&] {
        if (!context.interim) return;
        context.is_interim = true;
        context.interim(conclude);
        context.is_interim = false;
    };
    std::vector<GameResult> round;
    const auto take = [&](GameResult result) {
        round.push_back(std::move(result));
        if (round.size() < variants_.size()) return true;
        take_round(round);
        if (after_round) after_round(round);
        write_csv(round, context);
        round.clear();
        offer_findings();
        is_precise_ =
            design_.precision && rounds() >= fewest_for_precision && width() <= *design_.precision;
        return !is_precise_;
    };
    if (context.csv && !std::exchange(context.has_begun_csv, true))
        context.csv(csv_headings(variants_));
    offer_findings();
    context.runner.run(design_.games * size, play, take);
}

void Trial::write_csv(std::span<const GameResult> round, StudyContext& context) const {
    for (std::size_t index = 0; context.csv && index < round.size(); ++index) {
        const GameResult& result = round[index];
        const Variant& variant = variants_[index];
        context.csv(
            fmt::format("{},{},{},{},{},{},{},{},{:.4f},{:.4f}\n", csv_text(variant.label),
                        rounds(), result.seed, name_of(players_of(variant)[Side::first]),
                        name_of(players_of(variant)[Side::second]), result_of(result),
                        csv_text(result.winner ? variant.scenario().sides[*result.winner] : ""),
                        result.turns, result.losses[Side::first], result.losses[Side::second]));
    }
}

double Trial::widest_score() const {
    double widest = 0;
    for (const Series& each : series_)
        widest = std::max(widest, each.score().interval.half_width());
    return widest;
}

void Trial::add_notable(Findings& findings, std::size_t variant, bool is_marked) const {
    const Variant& played = variants_[variant];
    for (Notable& game : series_[variant].notable(played.opening, players_of(played))) {
        game.audience = played.audience;
        if (is_marked) {
            game.name = fmt::format("{}-{}", variant + 1, game.name);
            game.title = fmt::format("{}: {}", game.title, played.label);
        }
        findings.notable.push_back(std::move(game));
    }
}

void Trial::add_house_rules(Findings& findings) const {
    boost::json::array& listed = findings.figures["house_rules"].emplace_array();
    const auto add = [&](std::string_view whose, std::span<const Variant> some) {
        const std::vector<Amendment> in_force = common_to(some, &Rulebook::amendments);
        const std::string text = house_rules_text("House rules in force", in_force,
                                                  common_to(some, &Rulebook::overridden));
        if (text.empty()) return;
        findings.method.push_back(whose.empty() ? text : fmt::format("{}. {}", whose, text));
        listed.emplace_back(findings.method.back());
    };
    if (!variants_.front().has_own_rules) {
        add("", variants_);
        return;
    }
    for (const Variant& variant : variants_) add(variant.label, {&variant, 1});
}

Findings Trial::findings(std::string title, const StudyContext& context,
                         std::string_view variants) const {
    const PerSide<std::string>& sides = variants_.front().scenario().sides;
    const std::string& first = name_of(design_.players[Side::first]);
    const std::string& second = name_of(design_.players[Side::second]);
    Findings findings{.title = std::move(title)};
    findings.figures = {{"players", boost::json::array{first, second}},
                        {"seed", design_.seed},
                        {"games", rounds()},
                        {"stopped", context.is_stopped()}};
    if (rounds() == 0) findings.verdict = "It was stopped before it had any games to show.";
    findings.method = {
        fmt::format("{}{}{}, from seed {}. Every interval is a 95% one.",
                    context.is_stopped() ? "Stopped early, after " : "", Count{rounds(), "game"},
                    variants_.size() > 1
                        ? fmt::format(" of each of {} {}", variants_.size(), variants)
                        : "",
                    design_.seed),
        fmt::format("The computer played {} as {} and {} as {}. Balance between these players is "
                    "not balance between people.",
                    sides[Side::first], first, sides[Side::second], second)};
    add_house_rules(findings);
    if (design_.precision && !is_precise_)
        findings.method.push_back(
            fmt::format("That was too few for the precision of {:g} points that was wanted.",
                        100 * *design_.precision));
    std::int64_t unfinished = 0;
    for (const Series& each : series_) unfinished += each.unfinished();
    if (unfinished > 0)
        findings.method.push_back(
            fmt::format("{} could not be finished, which is a bug. Each scores as a draw.",
                        Count{unfinished, "game"}));
    return findings;
}

}  // namespace astragal

#include "players/search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "players/contest.hpp"

namespace astragal {
namespace {

/// About a tenth of a second of Raphia.
constexpr std::int64_t first_levels_work = 17'000;

constexpr std::array brisk_tactics{Tactic::doctrine, Tactic::press};

/// From the coarsest choice to the finest: the whole army, each group, and each unit. Those of
/// one size come in any order, since there may not be time for them all.
std::vector<Detachment> bodies_of(const std::vector<Detachment>& groups, RandomStream& random) {
    std::vector<Detachment> bodies(1);
    const auto add = [&](Detachment body, std::size_t first) {
        const std::size_t place =
            first + random.below(static_cast<std::uint32_t>(bodies.size() - first + 1));
        bodies.push_back(std::move(body));
        std::swap(bodies[place], bodies.back());
    };
    for (const Detachment& group : groups) {
        std::ranges::copy(group, std::back_inserter(bodies.front()));
        if (groups.size() > 1) add(group, 1);
    }
    const std::size_t first_unit = bodies.size();
    for (const Detachment& group : groups) {
        for (const UnitId unit : group) {
            if (group.size() > 1) add({unit}, first_unit);
        }
    }
    return bodies;
}

/// The plan in hand, and then the same with each other tactic for one body.
std::vector<Plan> variations(const Tactics& in_hand, const Detachment& body,
                             std::span<const Tactic> tactics) {
    std::vector<Plan> plans{{in_hand}};
    for (const Tactic tactic : tactics) {
        if (std::ranges::all_of(body, [&](UnitId unit) { return in_hand.of(unit) == tactic; }))
            continue;
        plans.emplace_back(plans.front()).tactics.give(body, tactic);
    }
    return plans;
}

/// Begins afresh, so that no tactic outlasts its use, and improves one body at a time.
Tactics choose_tactics(const Portfolio& portfolio, const Tactics& last, Foresight& foresight,
                       RandomStream& random) {
    constexpr std::int64_t fewest_futures = 8;
    const std::int64_t work = foresight.work_left();
    foresight.play({last});
    const std::int64_t least_work =
        (work - foresight.work_left()) * fewest_futures * std::ssize(portfolio.tactics);
    std::vector<Detachment> bodies = bodies_of(portfolio.groups, random);
    bodies.resize(
        std::clamp<std::size_t>(static_cast<std::size_t>(work / least_work), 1, bodies.size()));

    Tactics best = portfolio.start;
    for (std::size_t done = 0; done < bodies.size() && foresight.work_left() > 0; ++done) {
        std::vector<Plan> plans = variations(best, bodies[done], portfolio.tactics);
        if (done == 0) plans.push_back({last});
        const auto bodies_left = static_cast<std::int64_t>(bodies.size() - done);
        best = plans[best_of(plans, foresight, foresight.work_left() / bodies_left)].tactics;
    }
    return best;
}

}  // namespace

Search::Search(int level) : work_(first_levels_work) {
    for (int above = 1; above < level; ++above) work_ *= 10;
}

bool Search::must_weigh(const Portfolio& portfolio) const {
    return portfolio.answers.size() > 1 ||
           (!portfolio.groups.empty() && portfolio.occasion != occasion_);
}

std::vector<std::string> Search::plan_in_words(const View& view) const {
    static const std::map<Tactic, std::string_view> words{{Tactic::press, "Press the attack"},
                                                          {Tactic::bide, "Wait for an advantage"},
                                                          {Tactic::hold, "Hold your ground"},
                                                          {Tactic::withdraw, "Fall back"},
                                                          {Tactic::divert, "Try another target"}};
    const Picture picture = view.picture();
    std::vector<std::string> lines;
    for (const auto& [tactic, advice] : words) {
        std::vector<std::string_view> handles;
        for (const RosterEntry& entry : picture.entries) {
            if (entry.is_present && tactics_.of(entry.unit) == tactic)
                handles.emplace_back(view.scenario().names.handle(entry.unit));
        }
        if (!handles.empty())
            lines.push_back(fmt::format("{}: {}", advice, fmt::join(handles, ", ")));
    }
    return lines;
}

Command Search::decide(const View& view, RandomStream& random, const Onlooker& onlooker) {
    Portfolio portfolio = view.portfolio();
    if (!must_weigh(portfolio)) return view.drill_with(tactics_, random);

    const auto work = static_cast<std::int64_t>(static_cast<double>(work_) * portfolio.effort);
    Foresight foresight(view, portfolio, work, random, onlooker);
    if (portfolio.answers.empty()) {
        if (portfolio.is_drawn_by_waiting && patience_.is_spent(view)) {
            portfolio.tactics = brisk_tactics;
            tactics_ = portfolio.start;
        }
        tactics_ = choose_tactics(portfolio, tactics_, foresight, random);
        occasion_ = portfolio.occasion;
        return view.drill_with(tactics_, random);
    }
    std::vector<Plan> plans{{tactics_, view.drill_with(tactics_, random)}};
    for (const Command& answer : portfolio.answers) plans.push_back({tactics_, answer});
    return *plans[best_of(plans, foresight, work)].opening;
}

}  // namespace astragal

#include "rules/marnon/model/tunnels.hpp"

#include "base/text.hpp"
#include "rules/marnon/model/plan.hpp"

namespace astragal::marnon {

Inches dug_by(int men, const RuleData& rules) {
    return {men * rules.mines.dug.ticks};
}

Inches gap_from(int tunnel_width, const RuleData& rules) {
    return {tunnel_width * rules.mines.gap.ticks};
}

bool is_countermine(const Siege& siege, const Mine& mine) {
    return mine.tunnel.side == siege.setup().garrison;
}

int men_in(const Siege& siege, const Mine& mine) {
    return mine.miners ? std::min(mine.tools, siege.unit(*mine.miners).figures) : 0;
}

Workforce diggers_in(const Siege& siege, const Mine& mine) {
    return diggers_of(men_in(siege, mine), siege.special_rules(*mine.miners), siege.rules());
}

Inches dug_in_a_turn(const Siege& siege, const Mine& mine) {
    if (!mine.miners) return 0_in;
    return {dug_by(diggers_in(siege, mine).men, siege.rules()).ticks / mine.tunnel.width};
}

std::optional<Spot> spot_over(const Siege& siege, Vec point) {
    for (const Fortification& work : siege.setup().works) {
        if (!work.is_high() || distance_to(work.base, point) > 0_in) continue;
        const auto spot = standing_spot_near(siege, work.id, point);
        if (spot && distance_to(siege.spot(work.id, *spot), point) == 0_in)
            return Spot{work.id, *spot};
    }
    return std::nullopt;
}

Prospect prospect_of(const Siege& siege, const Mine& mine) {
    const Vec way = mine.goal.vec() - mine.head();
    for (Inches dug; dug < length(way) && !is_countermine(siege, mine);) {
        dug = std::min(dug + spadeful, length(way));
        if (const auto spot = spot_over(siege, mine.head() + direction_of(way) * dug))
            return {dug, spot};
    }
    return {length(way)};
}

std::string prospect_text(const Siege& siege, const Mine& mine, const Prospect& prospect) {
    if (is_countermine(siege, mine)) return {};
    if (!prospect.wall) return ", but it reaches no wall";
    return fmt::format(", to spot {} of {}", prospect.wall->number + 1,
                       siege.name(prospect.wall->work));
}

std::string progress_text(const Siege& siege, const Mine& mine) {
    if (mine.met) return "fighting in the tunnel";
    if (mine.goal == mine.tunnel.route.back()) return "dug to its end";
    const Prospect prospect = prospect_of(siege, mine);
    const Inches left = prospect.left;
    const Inches pace = dug_in_a_turn(siege, mine);
    if (pace == 0_in) return fmt::format("no miners, {} to dig", left);
    return fmt::format("{}, {} to dig, about {}{}", Count{men_in(siege, mine), "man", "men"}, left,
                       Count{std::max((left.ticks + pace.ticks - 1) / pace.ticks, 1), "turn"},
                       prospect_text(siege, mine, prospect));
}

}  // namespace astragal::marnon

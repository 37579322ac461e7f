#include "rules/marnon/actions/mines.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/hiding.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/model/plan.hpp"

namespace astragal::marnon {
namespace {

constexpr std::size_t most_mines = 50;
constexpr std::size_t most_bends = 50;

/// The mine that a plot would go on with.
std::optional<std::size_t> mine_at_mouth(const Outlook& outlook, const action::Dig& plot) {
    const std::vector<Mine>& mines = outlook.own().mines;
    for (std::size_t i = 0; i < mines.size(); ++i) {
        const bool is_near =
            is_within(length(mines[i].tunnel.route.front().vec() - plot.mouth.vec()),
                      outlook.rules().walls.reach);
        const bool is_free = !mines[i].miners || mines[i].miners == plot.unit;
        if (!mines[i].is_ended && is_near && is_free) return i;
    }
    return std::nullopt;
}

int tools_for(const Outlook& outlook, UnitId id) {
    const Mine* mine = outlook.mine_of(id);
    return std::min(outlook.unit(id).figures,
                    outlook.own().stores[Gear::mining_tools] + (mine != nullptr ? mine->tools : 0));
}

/// MA-42: moves a goal that is just short of a wall to a point well under it.
void make_good_near_miss(const Siege& siege, Mine& mine) {
    constexpr double well_under = 0.5;
    if (is_countermine(siege, mine)) return;
    const Vec wanted = mine.goal.vec();
    Inches least = siege.rules().mines.near_miss;
    for (const Fortification& work : siege.setup().works) {
        const auto number = standing_spot_near(siege, work.id, wanted);
        if (!work.is_high() || !number) continue;
        Base spot = siege.spot(work.id, *number);
        if (distance_to(spot, wanted) > least) continue;
        least = distance_to(spot, wanted);
        spot.half_width = std::max(spot.half_width - well_under, 0.0);
        spot.half_depth = std::max(spot.half_depth - well_under, 0.0);
        mine.goal = Point::at(spot.nearest_point(wanted));
    }
}

/// The mine as it would be once plotted.
Mine plotted(const Outlook& outlook, const action::Dig& plot) {
    Mine mine{{outlook.side(), {plot.mouth}, plot.width.value_or(1)}};
    if (const auto begun = mine_at_mouth(outlook, plot)) mine = outlook.own().mines[*begun];
    std::vector<Point>& route = mine.tunnel.route;
    if (route.size() < 2 || route.back() != route[route.size() - 2]) route.push_back(route.back());
    mine.goal = plot.goal;
    if (!prospect_of(outlook, mine).wall) make_good_near_miss(outlook, mine);
    mine.miners = plot.unit;
    mine.tools = tools_for(outlook, plot.unit);
    return mine;
}

}  // namespace

Objection why_held_underground(const Outlook& outlook, UnitId id) {
    const Mine* mine = outlook.mine_of(id);
    if (mine == nullptr || !mine->met) return std::nullopt;
    return Refusal{"{unit} is fighting in its tunnel", ma(16)};
}

namespace action {

Objection Dig::check_units(const Outlook& outlook) const {
    if (const Objection objection = why_not_mine(outlook, unit)) return objection;
    if (tools_for(outlook, unit) == 0)
        return Refusal{"there are no mining tools to spare for {unit}", ma(12)};
    return why_held_underground(outlook, unit);
}

void Dig::describe(FactList& facts, const Forces& forces) {
    const Mine* begun = forces.outlook_of(unit).mine_of(unit);
    const Mine usual = begun != nullptr ? *begun
                                        : Mine{{.route = {forces.stance(unit).at}},
                                               Point::at(forces.setup().keep)};
    describe_point(facts, mouth, "the tunnel's mouth", usual.tunnel.route.front(), "mouth-");
    describe_point(facts, goal, "its goal", usual.goal);
    width = width.value_or(usual.tunnel.width);
    facts.number("width", *width, "in inches", {1, TunnelWidth::most}, usual.tunnel.width);
}

Objection Dig::check_facts(const Outlook& outlook) const {
    if (!is_on_table(outlook, mouth) || !is_on_table(outlook, goal))
        return Refusal{"a tunnel must be plotted on the table", ma(15)};
    const Mine mine = plotted(outlook, *this);
    if (mine.met) return Refusal{"the enemy has broken into that tunnel", ma(16)};
    if (width && width != mine.tunnel.width) {
        return Refusal{.text = "the tunnel that begins here is {limit} wide, and stays so",
                       .rule = ma(42),
                       .limit = 1_in * mine.tunnel.width};
    }
    if (length(mine.goal.vec() - mine.head()) < 0.5_in)
        return Refusal{"the head of the tunnel is there already", ma(15)};
    const bool is_new = !mine_at_mouth(outlook, *this);
    if (mine.tunnel.route.size() > most_bends ||
        (is_new && outlook.own().mines.size() >= most_mines))
        return Refusal{"a side may have 50 tunnels, each of 50 stretches", ma(42)};
    return std::nullopt;
}

void Dig::resolve(Scene& scene) const {
    const Side side = scene.side_of(unit);
    const Mine mine = plotted(scene.outlook(side), *this);
    const auto begun = mine_at_mouth(scene.outlook(side), *this);
    leave_mine(scene, unit);
    Secrets& secrets = scene.secrets(side);
    (begun ? secrets.mines[*begun] : secrets.mines.emplace_back()) = mine;
    secrets.stores[Gear::mining_tools] -= mine.tools;
    if (scene.job(unit).errand != Errand::hide) scene.job(unit) = {};

    if (scene.log.foresees()) {
        const Prospect prospect = prospect_of(scene, mine);
        scene.foresee("Turns to dig" + prospect_text(scene, mine, prospect),
                      DiggingTime{men_in(scene, mine), prospect.left, mine.tunnel.width,
                                  !prospect.wall, scene.special_rules(unit)});
    }
    if (!scene.log.is_heard()) return;
    scene.log
        .note({ma(15)}, "{} is to dig toward {}, {}, in secret: {}.", scene.name(unit), mine.goal.x,
              mine.goal.y, progress_text(scene, mine))
        .only_for(side);
}

}  // namespace action

Values DiggingTime::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    const int earth = length.ticks * width;
    log.note({ma(12)}, R"(A tunnel {} long and {}" wide takes {} {} turns.)", length, width,
             Count{men, "man", "men"}, outcomes(rules).front().spell(earth))
        .with(diggers_of(men, held, rules).added);
    const Inches gap = is_short ? 0_in : gap_from(width, rules);
    log.note({ma(13)}, "It brings down {} of wall.", gap);
    return {earth, gap.ticks};
}

Heading DiggingTime::heading() {
    return {"mine", "The time to dig a tunnel, and the gap that it makes.",
            "men=8 length=20 width=2"};
}

void DiggingTime::describe(FactList& facts, const RuleData& rules) {
    facts.number("men", men, "with mining tools", {1, most_men})
        .length("length", length, "of the tunnel")
        .number("width", width, "in inches", {1, 100}, 1)
        .flag("short", is_short, "it ends under no wall");
    facts.under("unit").special_rules(held, rules.specials);
}

std::vector<Outcome> DiggingTime::outcomes(const RuleData& rules) const {
    const Inches pace = dug_by(diggers_of(men, held, rules).men, rules);
    return {{"turns", ValueKind::length, {}, pace.ticks}, {"gap", ValueKind::length}};
}

}  // namespace astragal::marnon

#include "rules/marnon/mines.hpp"

#include "base/text.hpp"
#include "rules/marnon/ground.hpp"
#include "rules/marnon/hiding.hpp"
#include "rules/marnon/melee.hpp"

namespace astragal::marnon {
namespace {

constexpr std::size_t most_mines = 50;
constexpr std::size_t most_bends = 50;
/// A head is moved this far at a time, so that it passes nothing by.
constexpr Inches spadeful = 0.125_in;

/// The mine that a plot would go on with.
std::optional<std::size_t> mine_at_mouth(const Outlook& outlook, const Plot& plot) {
    const std::vector<Mine>& mines = outlook.own().mines;
    for (std::size_t i = 0; i < mines.size(); ++i) {
        const bool is_near = is_within(length(mines[i].tunnel.route.front().vec() - plot.mouth),
                                       outlook.rules().walls.reach);
        const bool is_free = !mines[i].miners || mines[i].miners == plot.miners;
        if (!mines[i].is_ended && is_near && is_free) return i;
    }
    return std::nullopt;
}

int tools_for(const Outlook& outlook, UnitId id) {
    const Mine* mine = outlook.mine_of(id);
    return std::min(outlook.unit(id).figures,
                    outlook.own().stores[Gear::mining_tools] + (mine != nullptr ? mine->tools : 0));
}

int men_in(const Siege& siege, const Mine& mine) {
    return mine.miners ? std::min(mine.tools, siege.unit(*mine.miners).figures) : 0;
}

Inches dug_in_a_turn(const Siege& siege, const Mine& mine) {
    return {dug_by(men_in(siege, mine), siege.rules()).ticks / mine.tunnel.width};
}

std::optional<Fallen> spot_over(const Siege& siege, Vec point) {
    for (const Fortification& work : siege.setup().works) {
        if (!work.is_high() || distance_to(work.base, point) > 0_in) continue;
        const auto spot = standing_spot_near(siege, work.id, point);
        if (spot && distance_to(siege.spot(work.id, *spot), point) == 0_in)
            return Fallen{work.id, *spot};
    }
    return std::nullopt;
}

struct WallAhead {
    Fallen spot;
    Inches distance;
};

bool is_countermine(const Siege& siege, const Mine& mine) {
    return mine.tunnel.side == siege.setup().garrison;
}

/// The first that a mine would bring down, on the way to its goal.
std::optional<WallAhead> wall_ahead(const Siege& siege, const Mine& mine) {
    if (is_countermine(siege, mine)) return std::nullopt;
    const Vec way = mine.goal.vec() - mine.head();
    for (Inches dug; dug < length(way);) {
        dug = std::min(dug + spadeful, length(way));
        if (const auto spot = spot_over(siege, mine.head() + direction_of(way) * dug))
            return WallAhead{*spot, dug};
    }
    return std::nullopt;
}

/// As far as its goal, or the first wall that it would bring down.
Inches left_to_dig(const Mine& mine, const std::optional<WallAhead>& wall) {
    return wall ? wall->distance : length(mine.goal.vec() - mine.head());
}

/// Empty for a countermine, which is not meant for a wall.
std::string prospect_text(const Siege& siege, const Mine& mine,
                          const std::optional<WallAhead>& wall) {
    if (is_countermine(siege, mine)) return {};
    if (!wall) return ", but it reaches no wall";
    return fmt::format(", to spot {} of {}", wall->spot.spot + 1, siege.name(wall->spot.work));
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
Mine plotted(const Outlook& outlook, const Plot& plot) {
    Mine mine{{outlook.side(), {Point::at(plot.mouth)}, plot.width.value_or(1)}};
    if (const auto begun = mine_at_mouth(outlook, plot)) mine = outlook.own().mines[*begun];
    std::vector<Point>& route = mine.tunnel.route;
    if (route.size() < 2 || route.back() != route[route.size() - 2]) route.push_back(route.back());
    mine.goal = plot.goal;
    if (!wall_ahead(outlook, mine)) make_good_near_miss(outlook, mine);
    mine.miners = plot.miners;
    mine.tools = tools_for(outlook, plot.miners);
    return mine;
}

std::optional<int> mine_near(const Secrets& enemy, Vec point, Inches reach) {
    for (int index = 0; const Mine& mine : enemy.mines) {
        const std::vector<Point>& route = mine.tunnel.route;
        for (std::size_t i = 1; i < route.size() && !mine.is_ended && !mine.met; ++i) {
            const Vec from = route[i - 1].vec();
            const Inches apart = route[i - 1] == route[i]
                                     ? length(from - point)
                                     : distance_to(Base::line(from, route[i].vec()), point);
            if (is_within(apart, reach)) return index;
        }
        ++index;
    }
    return std::nullopt;
}

/// What becomes of it is there for all to see.
void ruin(Scene& scene, Mine& mine) {
    if (mine.miners) leave_mine(scene, *mine.miners);
    mine.is_ended = true;
    scene.open().ruins.push_back(mine.tunnel);
    scene.wake_all();
}

/// MA-13: the spots of one work that are nearest to a mine's head, until `left` is made up. Gives
/// their length.
Inches bring_down(Scene& scene, const Mine& mine, UnitId work, Inches left,
                  std::vector<Fallen>& fallen) {
    const Inches reach = gap_from(mine.tunnel.width, scene.rules());
    Inches opened;
    while (!is_within(left, opened)) {
        const auto spot = standing_spot_near(scene, work, mine.head());
        if (!spot || distance_to(scene.spot(work, *spot), mine.head()) >= reach) break;
        scene.open_spot(work, *spot);
        fallen.push_back({work, *spot});
        opened = opened + Inches::of(2 * scene.spot(work, *spot).half_width);
    }
    return opened;
}

// MA-13
void fire_mine(Scene& scene, Mine& mine, Fallen under, std::vector<Fallen>& fallen) {
    const Inches gap = gap_from(mine.tunnel.width, scene.rules());
    Inches opened = bring_down(scene, mine, under.work, gap, fallen);
    scene.log.note({ma(13)}, "A mine is fired! {} of {} comes down, at spot {}.", opened,
                   scene.name(under.work), under.spot + 1);
    // A gap that is wider than the work runs on into its neighbours.
    for (const Fortification& next : scene.setup().works) {
        if (!next.is_high() ||
            !is_within(distance_between(next.base, scene.work(under.work).base), touching))
            continue;
        const Inches more = bring_down(scene, mine, next.id, gap - opened, fallen);
        if (more > 0_in) scene.log.note({ma(13)}, "So does {} of {}.", more, scene.name(next.id));
        opened = opened + more;
    }
    ruin(scene, mine);
}

// MA-16
void break_in(Scene& scene, Mine& mine, int theirs) {
    const Side side = mine.tunnel.side;
    mine.met = theirs;
    scene.secrets(opponent(side)).mines[static_cast<std::size_t>(theirs)].met =
        static_cast<int>(&mine - scene.secrets(side).mines.data());
    const Point at = mine.tunnel.route.back();
    scene.open().break_ins.push_back(at);
    scene.log.note({ma(16)}, "{} breaks into an enemy tunnel, under {}, {}.",
                   scene.name(*mine.miners), at.x, at.y);
    scene.wake_all();
}

// MA-12
void dig(Scene& scene, Mine& mine, std::vector<Fallen>& fallen) {
    const Side side = mine.tunnel.side;
    const Vec from = mine.head();
    const Vec way = mine.goal.vec() - from;
    const Inches most = std::min(dug_in_a_turn(scene, mine), length(way));
    if (most == 0_in) return;
    std::optional<int> theirs;
    std::optional<Fallen> under;
    Inches dug;
    while (dug < most && !theirs && !under) {
        dug = std::min(dug + spadeful, most);
        const Vec head = from + direction_of(way) * dug;
        mine.tunnel.route.back() = dug == length(way) ? mine.goal : Point::at(head);
        theirs = mine_near(scene.secrets(opponent(side)), head, scene.rules().mines.break_in);
        if (!is_countermine(scene, mine)) under = spot_over(scene, head);
    }
    scene.log
        .note({ma(12)}, "{} digs {}, as far as {}, {}.", scene.name(*mine.miners), dug,
              mine.tunnel.route.back().x, mine.tunnel.route.back().y)
        .only_for(side);
    if (theirs) {
        break_in(scene, mine, *theirs);
    } else if (under) {
        fire_mine(scene, mine, *under, fallen);
    } else if (dug == length(way)) {
        scene.log
            .note({ma(42)}, "The tunnel of {} is dug to its end, and {}.", scene.name(*mine.miners),
                  is_countermine(scene, mine) ? "has met no other" : "is under no wall")
            .only_for(side);
    }
}

// MA-14, MA-42
bool can_dig(Scene& scene, Mine& mine) {
    if (!mine.miners) return false;
    const UnitId id = *mine.miners;
    const Unit& miners = scene.unit(id);
    const bool is_attacked = miners.deeds.has(Deed::fought);
    if (is_attacked && !mine.met) {
        scene.log
            .note({ma(14)}, "The attack on {} {} its mine.", scene.name(id),
                  miners.is_present() ? "stops work on" : "is the end of")
            .only_for(mine.tunnel.side);
        mine.is_ended = !miners.is_present();
    }
    if (!miners.is_present()) {
        mine.miners.reset();
        mine.tools = 0;
    }
    return miners.is_present() && !is_attacked && !mine.met && !miners.deeds.has(Deed::shot) &&
           !miners.deeds.has(Deed::reformed);
}

// MA-14, MA-16
void fight_underground(Scene& scene, Mine& mine, Mine& countermine) {
    const auto is_held = [&](const Mine& each) {
        return each.miners && scene.unit(*each.miners).is_present();
    };
    Slain slain;
    if (is_held(mine) && is_held(countermine)) {
        const int abreast = std::min(mine.tunnel.width, countermine.tunnel.width) *
                            scene.rules().fronts.tunnel_inch;
        const auto fighters = [&](const Mine& each) {
            return fighters_of(scene, *each.miners, std::min(abreast, men_in(scene, each)));
        };
        slain = scene.fight_out({fighters(countermine), fighters(mine)}, *countermine.miners,
                                *mine.miners, {ma(16)});
    }
    const bool are_both_held = is_held(mine) && is_held(countermine);
    if (are_both_held && slain.attackers == slain.defenders) return;
    const bool is_mine_lost = are_both_held ? slain.defenders > slain.attackers : !is_held(mine);
    const bool is_countermine_lost = are_both_held ? !is_mine_lost : !is_held(countermine);
    for (const auto& [each, is_lost] :
         {std::pair{&mine, is_mine_lost}, std::pair{&countermine, is_countermine_lost}}) {
        each->met.reset();
        if (!is_lost) continue;
        scene.log.note({ma(14), ma(16)}, "The tunnel of {} is lost.",
                       scene.setup().sides[each->tunnel.side]);
        ruin(scene, *each);
    }
}

}  // namespace

Objection why_not_dig(const Outlook& outlook, UnitId id) {
    if (const Objection objection = why_not_mine(outlook, id)) return objection;
    if (tools_for(outlook, id) == 0)
        return Refusal{"there are no mining tools to spare for {unit}", ma(12)};
    const Mine* mine = outlook.mine_of(id);
    if (mine != nullptr && mine->met) return Refusal{"{unit} is fighting in its tunnel", ma(16)};
    return std::nullopt;
}

Objection why_not_plot(const Outlook& outlook, const Plot& plot) {
    if (const Objection objection = why_not_dig(outlook, plot.miners)) return objection;
    if (!is_on_table(outlook, Point::at(plot.mouth)) || !is_on_table(outlook, plot.goal))
        return Refusal{"a tunnel must be plotted on the table", ma(15)};
    const Mine mine = plotted(outlook, plot);
    if (mine.met) return Refusal{"the enemy has broken into that tunnel", ma(16)};
    if (plot.width && plot.width != mine.tunnel.width) {
        return Refusal{"the tunnel that begins here is {limit} wide, and stays so",
                       ma(42),
                       {},
                       {},
                       1_in * mine.tunnel.width};
    }
    if (length(mine.goal.vec() - mine.head()) < 0.5_in)
        return Refusal{"the head of the tunnel is there already", ma(15)};
    const bool is_new = !mine_at_mouth(outlook, plot);
    if (mine.tunnel.route.size() > most_bends ||
        (is_new && outlook.own().mines.size() >= most_mines))
        return Refusal{"a side may have 50 tunnels, each of 50 stretches", ma(42)};
    return std::nullopt;
}

void plot_mine(Scene& scene, const Plot& plot) {
    const Side side = scene.side_of(plot.miners);
    const Mine mine = plotted(scene.outlook(side), plot);
    const auto begun = mine_at_mouth(scene.outlook(side), plot);
    leave_mine(scene, plot.miners);
    Secrets& secrets = scene.secrets(side);
    (begun ? secrets.mines[*begun] : secrets.mines.emplace_back()) = mine;
    secrets.stores[Gear::mining_tools] -= mine.tools;
    if (scene.job(plot.miners).errand != Errand::hide) scene.job(plot.miners) = {};
    if (!scene.log.is_heard()) return;
    scene.log
        .note({ma(15)}, "{} is to dig toward {}, {}, in secret: {}.", scene.name(plot.miners),
              mine.goal.x, mine.goal.y, progress_text(scene, mine))
        .only_for(side);
}

Forecast plot_forecast(const Outlook& outlook, const Plot& plot) {
    const Mine mine = plotted(outlook, plot);
    const auto wall = wall_ahead(outlook, mine);
    Call call{"mine",
              {fmt::format("men={}", men_in(outlook, mine)),
               "length=" + Decimal{left_to_dig(mine, wall).ticks}.text(),
               fmt::format("width={}", mine.tunnel.width)}};
    if (!wall) call.arguments.emplace_back("short=true");
    return {"Turns to dig" + prospect_text(outlook, mine, wall), std::move(call)};
}

void leave_mine(Scene& scene, UnitId id) {
    Secrets& secrets = scene.secrets(scene.side_of(id));
    for (Mine& mine : secrets.mines) {
        if (mine.miners != id) continue;
        secrets.stores[Gear::mining_tools] += std::exchange(mine.tools, 0);
        mine.miners.reset();
    }
}

std::string progress_text(const Siege& siege, const Mine& mine) {
    if (mine.met) return "fighting in the tunnel";
    if (mine.goal == mine.tunnel.route.back()) return "dug to its end";
    const auto wall = wall_ahead(siege, mine);
    const Inches left = left_to_dig(mine, wall);
    const Inches pace = dug_in_a_turn(siege, mine);
    if (pace == 0_in) return fmt::format("no miners, {} to dig", left);
    return fmt::format("{}, {} to dig, about {}{}", Count{men_in(siege, mine), "man", "men"}, left,
                       Count{std::max((left.ticks + pace.ticks - 1) / pace.ticks, 1), "turn"},
                       prospect_text(siege, mine, wall));
}

void listen(Scene& scene, UnitId id, const Base& place) {
    const Side side = scene.side_of(id);
    scene.unit(id).deeds.add(Deed::listened);
    const bool is_keen = has_keen_ears(scene.name(id), scene.rules(), scene.dice);
    std::vector<Point> heads;
    for (const Mine& mine : scene.secrets(opponent(side)).mines) {
        if (is_keen && !mine.is_ended && mine.miners &&
            is_within(distance_to(place, mine.head()), scene.rules().mines.hearing))
            heads.push_back(mine.tunnel.route.back());
    }
    scene.log.note({ma(16)}, "{} hears {}", scene.name(id), heads.empty() ? "nothing." : "digging!")
        .with(scene.dice.last())
        .cite(is_keen ? 1 : 0, [] { return Call{"listen", {}}; });
    std::vector<Noise>& noises = scene.secrets(side).noises;
    for (const Point at : heads) {
        // A head that has not moved since it was last heard is no news.
        if (std::erase_if(noises, [&](const Noise& noise) { return noise.at == at; }) == 0)
            scene.wake_all();
        noises.push_back({at, scene.calendar().turn});
        scene.log.note({ma(16)}, "It comes from under {}, {}.", at.x, at.y).only_for(side);
    }
}

std::vector<Fallen> work_mines(Scene& scene) {
    std::vector<Fallen> fallen;
    const Setup& setup = scene.setup();
    for (const Side side : {setup.garrison, setup.besiegers()}) {
        for (Mine& mine : scene.secrets(side).mines) {
            if (can_dig(scene, mine)) dig(scene, mine, fallen);
        }
    }
    for (Mine& mine : scene.secrets(setup.besiegers()).mines) {
        if (!mine.met) continue;
        fight_underground(scene, mine,
                          scene.secrets(setup.garrison).mines[static_cast<std::size_t>(*mine.met)]);
    }
    return fallen;
}

}  // namespace astragal::marnon

#include "rules/marnon/actions/underground.hpp"

#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/model/plan.hpp"
#include "rules/marnon/model/tunnels.hpp"

namespace astragal::marnon {
namespace {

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
                  std::vector<Spot>& fallen) {
    const Inches reach = gap_from(mine.tunnel.width, scene.rules());
    Inches opened;
    while (!is_within(left, opened)) {
        const auto spot = standing_spot_near(scene, work, mine.head());
        if (!spot || distance_to(scene.spot(work, *spot), mine.head()) >= reach) break;
        scene.open_spot(fallen.emplace_back(Spot{work, *spot}));
        for (Unit& unit : scene.open().units) unit.is_undermined |= unit.on == work;
        opened = opened + Inches::of(2 * scene.spot(work, *spot).half_width);
    }
    return opened;
}

// MA-13
void fire_mine(Scene& scene, Mine& mine, Spot under, std::vector<Spot>& fallen) {
    const Inches gap = gap_from(mine.tunnel.width, scene.rules());
    Inches opened = bring_down(scene, mine, under.work, gap, fallen);
    scene.log.note({ma(13)}, "A mine is fired! {} of {} comes down, at spot {}.", opened,
                   scene.name(under.work), under.number + 1);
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
void dig(Scene& scene, Mine& mine, std::vector<Spot>& fallen) {
    const Side side = mine.tunnel.side;
    const Vec from = mine.head();
    const Vec way = mine.goal.vec() - from;
    const Inches most = std::min(dug_in_a_turn(scene, mine), length(way));
    if (most == 0_in) return;
    std::optional<int> theirs;
    std::optional<Spot> under;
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
        .only_for(side)
        .with(diggers_in(scene, mine).added);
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
void fight_underground(Scene& scene, Mine& mine, Mine& countermine,
                       const PerSide<MeleeModifiers>& added) {
    const auto is_held = [&](const Mine& each) {
        return each.miners && scene.unit(*each.miners).is_present();
    };
    Slain slain;
    if (is_held(mine) && is_held(countermine)) {
        const int abreast = std::min(mine.tunnel.width, countermine.tunnel.width) *
                            scene.rules().fronts.tunnel_inch;
        const auto strikers = [&](const Mine& each) {
            return strikers_of(scene, *each.miners, std::min(abreast, men_in(scene, each)));
        };
        slain = scene.perform(action::Melee{.unit = *countermine.miners,
                                            .target = *mine.miners,
                                            .attackers = strikers(countermine),
                                            .defenders = strikers(mine),
                                            .cited = {ma(16)},
                                            .onset = Onset::underground,
                                            .for_attacker = added[countermine.tunnel.side],
                                            .for_defender = added[mine.tunnel.side]});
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

std::vector<Spot> work_mines(Scene& scene, const PerSide<MeleeModifiers>& in_tunnels) {
    std::vector<Spot> fallen;
    const Setup& setup = scene.setup();
    for (const Side side : {setup.garrison, setup.besiegers()}) {
        for (Mine& mine : scene.secrets(side).mines) {
            if (can_dig(scene, mine)) dig(scene, mine, fallen);
        }
    }
    for (Mine& mine : scene.secrets(setup.besiegers()).mines) {
        if (!mine.met) continue;
        fight_underground(scene, mine,
                          scene.secrets(setup.garrison).mines[static_cast<std::size_t>(*mine.met)],
                          in_tunnels);
    }
    return fallen;
}

void action::Listen::resolve(Scene& scene) const {
    give_order(scene, unit, {Errand::listen, target, spot});
    scene.foresee("Each turn, if a tunnel head is near", Hearing::by(scene, unit));
}

void listen(Scene& scene, UnitId id, const Base& place, const UmpireModifier& umpire) {
    const Side side = scene.side_of(id);
    scene.unit(id).deeds.add(Deed::listened);
    std::vector<Point> heads;
    for (const Mine& mine : scene.secrets(opponent(side)).mines) {
        if (!mine.is_ended && mine.miners &&
            is_within(distance_to(place, mine.head()), scene.rules().mines.hearing))
            heads.push_back(mine.tunnel.route.back());
    }
    Hearing hearing = Hearing::by(scene, id);
    hearing.is_head_near = !heads.empty();
    hearing.umpire = umpire;
    if (!scene.roll(hearing)) return;
    std::vector<Noise>& noises = scene.secrets(side).noises;
    for (const Point at : heads) {
        // A head that has not moved since it was last heard is no news.
        if (std::erase_if(noises, [&](const Noise& noise) { return noise.at == at; }) == 0)
            scene.wake_all();
        noises.push_back({at, scene.calendar().turn});
        scene.log.note({ma(16)}, "It comes from under {}, {}.", at.x, at.y).only_for(side);
    }
}

Hearing Hearing::by(const Siege& siege, UnitId id) {
    return {
        .name = siege.name(id), .listeners = Troops::of(siege, id), .is_night = siege.is_night()};
}

void Hearing::describe(FactList& facts, const RuleData& rules) {
    umpire.describe(facts, "to hear digging", "unit");
    if (!lists_circumstances(facts, listeners)) return;
    facts.flag("night", is_night, "it is night, for special rules");
    listeners.describe_alone(facts.under("unit"), rules);
}

bool Hearing::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    Terms terms(On::listen, {listeners, nullptr, only_if(is_night, When::night)}, rules, umpire);
    const auto try_to_hear = [&](int tries, int /*made*/) {
        const int keen = dice.successes(tries, terms.needs(rules.mines.heard), {name, "hears"});
        if (is_head_near.has_value()) {
            log.note({ma(16)}, "{} hears {}", name,
                     keen > 0 && *is_head_near ? "digging!" : "nothing.");
        } else {
            log.note({ma(16)}, "{} {} any tunnel head within {}.", name,
                     keen > 0 ? "finds" : "misses", rules.mines.hearing);
        }
        log.with(dice.last()).with(terms.modifiers);
        return keen;
    };
    return terms.successes(1, name, log, try_to_hear) > 0;
}

}  // namespace astragal::marnon

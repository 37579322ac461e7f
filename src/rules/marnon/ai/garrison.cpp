#include "rules/marnon/actions/drop.hpp"
#include "rules/marnon/actions/fire.hpp"
#include "rules/marnon/actions/mines.hpp"
#include "rules/marnon/ai/captain.hpp"
#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {
namespace {

/// The garrison's doctrine: hold the gaps and the threatened walls, listen, and send for help.
class Defender {
public:
    Defender(Captain& captain, const Tidings& tidings, RandomStream& random)
        : captain_(&captain),
          outlook_(&captain.outlook()),
          tidings_(&tidings),
          random_(&random),
          id_(captain.id()) {}

    void decide() {
        if (captain_->muster().arms == Arms::horse) {
            if (!send_for_help()) fall_on_intruders();
        } else if (captain_->is_to(Tactic::press) && fall_on_works()) {
            return;
        } else if (captain_->is_labourer()) {
            if (!(countermine() || dig_gallery() || throw_oil() || serve_engine() || fight_fire() ||
                  fall_on_intruders()))
                labour();
        } else if (captain_->muster().arms == Arms::archers) {
            keep_watch();
        } else if (!(fall_on_intruders() || hold_gap() || hold_wall() || sally())) {
            stand_to();
        }
    }

private:
    [[nodiscard]] bool one_in(std::uint32_t chances) const { return random_->below(chances) == 0; }

    /// Its place among the friends that are free and `is_alike`.
    template <class IsAlike>
    [[nodiscard]] std::size_t rank_among(IsAlike is_alike) const {
        return static_cast<std::size_t>(std::ranges::count_if(
            outlook_->present(outlook_->side()),
            [&](UnitId other) { return other < id_ && is_alike(outlook_->muster(other)); }));
    }
    [[nodiscard]] std::size_t rank_among_fighters() const { return rank_among(is_soldier); }

    [[nodiscard]] bool is_enemy_within(Inches distance) const {
        return std::ranges::any_of(outlook_->present(outlook_->enemy()), [&](UnitId enemy) {
            return captain_->distance_to(enemy) < distance;
        });
    }

    bool send_for_help() {
        return captain_->errand() == Errand::escape ||
               (captain_->muster().figures <= 4 && !captain_->is_to(Tactic::hold) &&
                (!captain_->is_to(Tactic::doctrine) || one_in(3)) && captain_->tries(Escape{id_}));
    }

    bool fall_on_intruders() {
        return tidings_->is_entered && !captain_->is_to(Tactic::hold) &&
               captain_->attacks([&](UnitId enemy) { return is_in_castle(*outlook_, enemy); });
    }

    /// By day or night, at crews and at labourers, who may be mining.
    bool fall_on_works() {
        return !tidings_->is_entered && !captain_->is_deploying() &&
               captain_->muster().arms == Arms::foot && !captain_->is_labourer() &&
               captain_->attacks([&](UnitId enemy) {
                   return outlook_->unit(enemy).engine || is_labourer(outlook_->muster(enemy));
               });
    }

    bool hold_gap() {
        const std::size_t rank = rank_among_fighters();
        if (rank >= tidings_->gaps.size()) return false;
        const Base& gap = tidings_->gaps[rank];
        const Inches apart = distance_to(footprint(*outlook_, id_), gap.centre);
        if (!captain_->unit().on && apart < outlook_->rules().walls.reach)
            return captain_->tries(Stand{id_});
        return captain_->goes_to(gap.centre - gap.forward * (gap.half_depth + 0.6),
                                 Bearing::along(gap.forward));
    }

    /// The wall that some enemy with the means to climb or batter it is making for.
    bool hold_wall() {
        const auto is_threatened = [&](UnitId wall) {
            return std::ranges::any_of(outlook_->present(outlook_->enemy()), [&](UnitId enemy) {
                const Unit& unit = outlook_->unit(enemy);
                const bool can_climb = unit.kit[Kit::ladder] + unit.kit[Kit::rope] > 0 ||
                                       outlook_->machine_with(enemy) == Machine::siege_tower;
                const Vec seen = outlook_->work(wall).base.local(unit.stance.at.vec());
                return can_climb && seen.y > 0 && seen.y < 20 &&
                       std::abs(seen.x) < outlook_->work(wall).base.half_width + 6;
            });
        };
        if (captain_->unit().on && is_threatened(*captain_->unit().on))
            return captain_->mans(*captain_->unit().on);
        if (captain_->errand() == Errand::man) return true;
        return std::ranges::any_of(tidings_->curtains, [&](UnitId wall) {
            const auto holds = [&](UnitId other) {
                return outlook_->muster(other).arms == Arms::foot &&
                       (outlook_->unit(other).on == wall ||
                        outlook_->job(other) == Job{Errand::man, wall});
            };
            return is_threatened(wall) &&
                   std::ranges::none_of(outlook_->present(outlook_->side()), holds) &&
                   captain_->mans(wall);
        });
    }

    /// By night, against an engine's crew that has come near with no friends about it.
    bool sally() {
        if (captain_->errand() == Errand::attack) return true;
        if (!outlook_->is_night() || !tidings_->gaps.empty() || rank_among_fighters() != 0 ||
            !captain_->is_to(Tactic::doctrine))
            return false;
        return captain_->attacks([&](UnitId enemy) {
            const auto is_guard = [&](UnitId other) {
                return outlook_->muster(other).armour != Armour::unarmoured &&
                       length(outlook_->stance(other).at.vec() - outlook_->stance(enemy).at.vec()) <
                           12_in;
            };
            return outlook_->unit(enemy).engine && distance_to_castle(*outlook_, enemy) < 12_in &&
                   std::ranges::none_of(outlook_->present(outlook_->enemy()), is_guard);
        });
    }

    /// In the courtyard, out of the way of stones, with an ear to the ground by a wall.
    void stand_to() {
        if (tidings_->walls.empty() || captain_->is_deploying()) return;
        const Base& wall =
            outlook_->work(tidings_->walls[rank_among_fighters() % tidings_->walls.size()]).base;
        const Vec post = wall.centre - wall.forward * (wall.half_depth + 0.2);
        const bool is_at_post = !captain_->unit().on && norm(post - captain_->place()) < 5;
        if (!is_at_post || !listen()) captain_->goes_to(post, Bearing::along(wall.forward));
    }

    void keep_watch() {
        if (tidings_->curtains.empty()) return;
        const std::size_t rank =
            rank_among([](const Muster& other) { return other.arms == Arms::archers; });
        // One who is diverted comes down to fight in the courtyard.
        if (captain_->is_to(Tactic::divert) && fall_on_intruders()) return;
        const bool is_posted =
            captain_->unit().on ||
            !captain_->mans(tidings_->curtains[rank % tidings_->curtains.size()]);
        if (!is_posted) return;
        const Inches bowshot = reach_of(Troops::of(*outlook_, id_), Weapon::bow, outlook_->rules());
        const bool is_idle = outlook_->is_night() || !is_enemy_within(bowshot + 10_in);
        if (!(is_idle ? listen() : drop())) captain_->tries(Stand{id_});
    }

    /// MA-27: on an enemy below, if that should kill more than its arrows would.
    bool drop() {
        const RuleData& rules = outlook_->rules();
        return std::ranges::any_of(outlook_->present(outlook_->enemy()), [&](UnitId enemy) {
            const Unit& unit = outlook_->unit(enemy);
            if (!unit.against || unit.against != captain_->unit().on || unit.kit[Kit::cat] > 0)
                return false;
            const Troops own = Troops::of(*outlook_, id_);
            const Troops theirs = Troops::of(*outlook_, enemy);
            const Encounter drop{own, &theirs, {When::shooting, When::dropping}};
            const Encounter shot{own, &theirs, {When::shooting}};
            const double by_dropping =
                figures_hit(*outlook_, enemy) *
                Terms(On::hit, drop, rules).mean_successes(1, rules.impact.hits) /
                rules.weapons.catapult.reload;
            Log unheard;
            const int arrows = dice_for(captain_->unit().figures, shot, {}, rules, unheard);
            const double by_shooting =
                Terms(On::hit, shot, rules)
                    .mean_successes(arrows, score_to_kill(theirs.armour, rules));
            return by_dropping > by_shooting && captain_->tries(Drop{id_, enemy});
        });
    }

    /// Miners look like any idle labourers (MA-42).
    bool listen() {
        const auto may_be_mining = [&](UnitId enemy) {
            const Unit& unit = outlook_->unit(enemy);
            return is_labourer(outlook_->muster(enemy)) && unit.deeds.empty() && !unit.engine;
        };
        return std::ranges::any_of(outlook_->present(outlook_->enemy()), may_be_mining) &&
               captain_->tries(Listen{id_});
    }

    /// Besiegers who bring so few engines may mean to dig. A gallery along the front of the
    /// nearest walls lies across their way.
    bool dig_gallery() {
        if (tidings_->curtains.size() < 2 || !tidings_->gaps.empty() || tidings_->is_entered)
            return false;
        const auto far_end = [&](std::size_t wall) {
            const Base& base = outlook_->work(tidings_->curtains[wall]).base;
            const Vec other = outlook_->work(tidings_->curtains[1 - wall]).base.centre;
            const double side = base.local(other).x < 0 ? 1 : -1;
            return Point::at(base.front() + base.forward + base.right() * (side * base.half_width));
        };
        if (const Mine* mine = outlook_->mine_of(id_))
            return mine->tunnel.route.back() != far_end(0) || captain_->tries(Dig{id_, far_end(1)});
        const auto engines =
            std::ranges::count(outlook_->open().engines, outlook_->enemy(), &Engine::side);
        const bool is_wanted = captain_->is_to(Tactic::divert) ||
                               (captain_->is_to(Tactic::doctrine) &&
                                outlook_->calendar().turn == 1 && engines < 2 && one_in(2));
        return is_wanted && captain_->tries(Dig{id_, far_end(0)});
    }

    /// Toward the latest noise, through which the enemy's tunnel must run.
    bool countermine() {
        if (outlook_->own().noises.empty() || tidings_->is_entered) return false;
        const Noise& noise = outlook_->own().noises.back();
        const Mine* mine = outlook_->mine_of(id_);
        const auto is_answered = [&](const Tunnel& ruin) {
            return ruin.side == outlook_->enemy() &&
                   length(ruin.route.back().vec() - noise.at.vec()) < 8_in;
        };
        if (std::ranges::any_of(outlook_->open().ruins, is_answered)) return false;
        if (mine != nullptr && mine->goal == noise.at) return mine->tunnel.route.back() != noise.at;
        // A gun's crew must first go on the hidden roster.
        return captain_->tries(Dig{id_, noise.at}) ||
               (!action::Dig{id_}.check_units(*outlook_) && captain_->errand() != Errand::hide &&
                captain_->tries(Hide{id_}));
    }

    bool throw_oil() {
        if (outlook_->machine_with(id_) != Machine::wagon) return false;
        if (captain_->errand() == Errand::burn) return true;
        const auto is_safe = [&](Vec point) {
            return std::ranges::none_of(outlook_->present(outlook_->side()),
                                        [&](UnitId other) {
                                            return !outlook_->unit(other).on &&
                                                   distance_to(footprint(*outlook_, other), point) <
                                                       3_in;
                                        }) &&
                   (!tidings_->gate ||
                    distance_to(outlook_->work(*tidings_->gate).base, point) > 3_in);
        };
        return std::ranges::any_of(
                   outlook_->present(outlook_->enemy()),
                   [&](UnitId enemy) {
                       const Vec point = base_of(*outlook_, enemy).centre;
                       const bool stays_put = outlook_->unit(enemy).against ||
                                              !outlook_->unit(enemy).deeds.has(Deed::marched);
                       const bool is_near = distance_to(footprint(*outlook_, id_), point) <=
                                            outlook_->rules().fire.thrown;
                       return stays_put && is_near && is_safe(point) &&
                              captain_->tries(Burn{id_, Point::at(point)});
                   }) ||
               follow_assault();
    }

    /// Takes the wagon behind the wall that is being stormed.
    bool follow_assault() {
        if (outlook_->engine(*captain_->unit().engine).casks == 0)
            return captain_->tries(Leave{id_});
        return std::ranges::any_of(outlook_->present(outlook_->enemy()), [&](UnitId enemy) {
            const auto wall = outlook_->unit(enemy).against;
            if (!wall || !outlook_->work(*wall).has_walk()) return false;
            const Base& base = outlook_->work(*wall).base;
            return captain_->goes_to(
                outlook_->stance(enemy).at.vec() - base.forward * (2 * base.half_depth + 0.3),
                Bearing::along(base.forward));
        });
    }

    bool serve_engine() {
        const auto machine = outlook_->machine_with(id_);
        if (!machine) {
            if (tidings_->is_entered) return false;
            return captain_->unit().on ? captain_->crews({Machine::ballista, Machine::cannon})
                                       : captain_->crews({Machine::wagon, Machine::catapult});
        }
        return weapon_of(*machine) && can_work_engine(*outlook_, id_) &&
               captain_->tries(Stand{id_});
    }

    bool fight_fire() {
        const auto fire = fire_near(*outlook_, captain_->place());
        return fire && distance_to(footprint(*outlook_, id_), *fire) < 12_in &&
               captain_->tries(Douse{id_});
    }

    void labour() {
        if (captain_->unit().engine ||
            !captain_->tries(Build{id_, captain_->unit().on ? Gear::ballista : Gear::catapult}))
            captain_->tries(Stand{id_});
    }

    Captain* captain_;
    const Outlook* outlook_;
    const Tidings* tidings_;
    RandomStream* random_;
    UnitId id_;
};

}  // namespace

void defend(Captain& captain, const Tidings& tidings, RandomStream& random) {
    Defender(captain, tidings, random).decide();
}

}  // namespace astragal::marnon

#include "rules/marnon/actions/melee.hpp"
#include "rules/marnon/ai/captain.hpp"
#include "rules/marnon/ai/shopping.hpp"
#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/weather.hpp"
#include "rules/marnon/screen/missiles.hpp"
#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {
namespace {

/// The besiegers' doctrine: open the castle by their plan, and then go in together.
class Besieger {
public:
    Besieger(Captain& captain, const Tidings& tidings, RandomStream& random)
        : captain_(&captain),
          outlook_(&captain.outlook()),
          tidings_(&tidings),
          random_(&random),
          id_(captain.id()),
          plan_(plan_of(*outlook_).value_or(Plan::guns)) {}

    void decide() {
        if (captain_->muster().arms == Arms::horse) {
            picket();
        } else if (is_in_castle(*outlook_, id_)) {
            captain_->attacks([](UnitId) { return true; });
        } else if (!(work_engine() || mine() || equip())) {
            if (captain_->muster().arms == Arms::archers && !is_stormer(*outlook_, id_)) {
                cover_assault();
            } else if (!meet_sally() && !(is_time_to_assault() && assault())) {
                prepare();
            }
        }
    }

private:
    [[nodiscard]] bool has_gap() const {
        return !tidings_->gaps.empty() || outlook_->setup().is_unwalled;
    }

    /// The days that are left before the relief comes, or the siege is given up.
    [[nodiscard]] int days_left() const {
        const int last = outlook_->setup().turn_limit / outlook_->rules().day.turns();
        return std::min(last + 1, outlook_->calendar().relief_day.value_or(last + 1)) -
               outlook_->day();
    }

    /// When its plan has come to nothing, it falls back on ladders.
    [[nodiscard]] bool is_escalade() const {
        constexpr int patience = 7;
        return !tidings_->walls.empty() &&
               (plan_ == Plan::escalade || captain_->is_to(Tactic::divert) || days_left() <= 2 ||
                outlook_->day() >= patience);
    }

    [[nodiscard]] bool is_time_to_assault() const {
        if (captain_->is_deploying() || captain_->is_to(Tactic::hold)) return false;
        if (captain_->is_to(Tactic::press)) return has_gap() || is_escalade();
        const auto is_on_its_way = [&](const Job& job) {
            return job.errand == Errand::storm ||
                   (job.errand == Errand::attack && is_in_castle(*outlook_, job.target));
        };
        if (tidings_->is_entered || std::ranges::any_of(outlook_->own().jobs, is_on_its_way))
            return true;
        // While there is time, guns and hunger thin the garrison at no cost.
        if (!has_men_to_spare(*outlook_) && days_left() > 3) return false;
        const bool is_second_gap_near = (plan_ == Plan::guns || captain_->is_to(Tactic::bide)) &&
                                        tidings_->gaps.size() < 2 &&
                                        !is_wet(outlook_->calendar().weather);
        // They cross the open ground in the dark, when nobody shoots.
        return ((has_gap() && !is_second_gap_near) || is_escalade()) && is_dusk_within(1);
    }

    /// True by night too.
    [[nodiscard]] bool is_dusk_within(int turns) const {
        const int hour = (outlook_->calendar().turn - 1) % outlook_->rules().day.turns();
        return hour >= outlook_->rules().day.daylight - turns;
    }

    /// Units take the nearest walls in turn.
    [[nodiscard]] UnitId one_of(const Tidings::Works& walls, std::size_t spread) const {
        return walls[index_of(id_) % std::min(spread, walls.size())];
    }

    void picket() {
        const auto is_abroad = [&](UnitId enemy) {
            return !is_in_castle(*outlook_, enemy) && distance_to_castle(*outlook_, enemy) > 2_in &&
                   (!outlook_->is_night() || captain_->distance_to(enemy) < 12_in);
        };
        const auto is_afoot = [&](UnitId enemy) {
            return tidings_->is_entered && has_gap() && !outlook_->unit(enemy).on;
        };
        if (!captain_->attacks(is_abroad) && !captain_->attacks(is_afoot))
            captain_->tries(Stand{id_});
    }

    /// The commander picks no fair fight, and none at all once his guard is thinned.
    bool meet_sally() {
        if (is_ill_guarded()) return false;
        return captain_->attacks([&](UnitId enemy) {
            const int armour = static_cast<int>(outlook_->muster(enemy).armour);
            const bool is_safe = !captain_->muster().has_commander ||
                                 outlook_->is_in_melee(enemy) ||
                                 armour <= edge_in_a_charge(*outlook_, id_, enemy);
            return is_safe && !is_in_castle(*outlook_, enemy) &&
                   captain_->distance_to(enemy) < 12_in;
        });
    }

    [[nodiscard]] bool is_ill_guarded() const {
        return captain_->muster().has_commander &&
               captain_->unit().figures * 3 <= captain_->muster().figures * 2;
    }

    bool work_engine() {
        const auto machine = outlook_->machine_with(id_);
        if (!machine) return false;
        if (use(*machine)) return true;
        return !captain_->is_deploying() && captain_->tries(Leave{id_});
    }

    /// False once the engine is of no more use.
    bool use(Machine machine) {
        if (!can_work_engine(*outlook_, id_) || tidings_->walls.empty()) return false;
        const bool is_at_gate = machine == Machine::ram || machine == Machine::wagon;
        if (is_at_gate && captain_->tries(Take{id_, Kit::cat})) return true;
        if (captain_->is_deploying()) return true;
        if (machine == Machine::siege_tower) return !is_time_to_assault() || storm();
        if (is_at_gate) return !has_gap() && tidings_->gate && break_gate(machine);
        if (shoots([&](UnitId enemy) { return !is_in_castle(*outlook_, enemy); })) return true;
        if (tidings_->is_entered || tidings_->gaps.size() >= 2)
            return shoots([](UnitId) { return true; });
        if (machine == Machine::ballista) return stand_off(Weapon::ballista);
        return captain_->errand() == Errand::batter || bombard();
    }

    /// The first enemy that `counts`, and that it has a shot at.
    template <class Counts>
    bool shoots(Counts counts) {
        return std::ranges::any_of(outlook_->present(outlook_->enemy()), [&](UnitId enemy) {
            return counts(enemy) && aim_at(*outlook_, id_, enemy) &&
                   captain_->tries(Shoot{id_, enemy});
        });
    }

    bool break_gate(Machine machine) {
        const Base& gate = outlook_->spot(*tidings_->gate, 0);
        const bool is_alight = is_burning(*outlook_, gate.centre);
        const Inches bowshot = outlook_->rules().weapons.bow.reach;
        if (machine == Machine::wagon && outlook_->engine(*captain_->unit().engine).casks == 0)
            return false;
        const bool is_far = distance_to(gate, captain_->place()) > bowshot;
        if (is_far && !is_dusk_within(4)) return captain_->tries(Stand{id_});
        if (machine == Machine::wagon) {
            return is_alight || captain_->tries(Burn{id_, Point::at(gate.centre)}) ||
                   captain_->tries(Stand{id_});
        }
        // The ram keeps clear while there is oil to throw.
        const auto is_burning_it = [](const Job& job) { return job.errand == Errand::burn; };
        if (is_alight || std::ranges::any_of(outlook_->own().jobs, is_burning_it))
            return !is_far || captain_->tries(Stand{id_});
        return captain_->tries(Batter{id_, *tidings_->gate});
    }

    /// All the artillery works on one spot, of the nearest wall that is still whole.
    bool bombard() {
        for (const UnitId wall : tidings_->walls) {
            const auto is_gap = [&](const Base& gap) {
                return overlap(gap, outlook_->work(wall).base);
            };
            if (std::ranges::any_of(tidings_->gaps, is_gap)) continue;
            return tidings_->gaps.size() < 2 &&
                   captain_->tries(Batter{id_, wall, SpotNumber{outlook_->spots_of(wall) / 2 + 1}});
        }
        return false;
    }

    bool mine() {
        if (has_gap() && is_time_to_assault()) {
            const Mine* mine = outlook_->mine_of(id_);
            return mine != nullptr && length(mine->goal.vec() - mine->head()) < 8_in;
        }
        if (outlook_->mine_of(id_) != nullptr) return true;
        if (plan_ != Plan::mines || !captain_->is_labourer() || tidings_->walls.empty() ||
            outlook_->own().stores[Gear::mining_tools] <
                std::min(captain_->unit().figures, outlook_->own().bought[Gear::mining_tools]) / 2)
            return false;
        const auto walls =
            static_cast<std::uint32_t>(std::min<std::size_t>(tidings_->walls.size(), 3));
        const UnitId wall = tidings_->walls[random_->below(walls)];
        const auto spot =
            static_cast<int>(random_->below(static_cast<std::uint32_t>(outlook_->spots_of(wall))));
        const TunnelWidth width{random_->below(3) == 0 ? 2 : 1};
        const Point goal = Point::at(outlook_->spot(wall, spot).centre);
        return captain_->tries(Take{id_, Kit::stake}) || captain_->is_deploying() ||
               captain_->tries(Dig{id_, goal, width}) || captain_->tries(Dig{id_, goal});
    }

    bool equip() {
        if (captain_->errand() == Errand::storm || captain_->errand() == Errand::attack)
            return false;
        return take_kit() || find_engine() || take_ladders();
    }

    bool take_kit() {
        if (captain_->muster().has_commander) return false;
        if (captain_->muster().arms == Arms::archers)
            return captain_->tries(Take{id_, Kit::pavise});
        return captain_->is_labourer() && (captain_->tries(Take{id_, Kit::rope}) ||
                                           captain_->tries(Take{id_, Kit::siege_axe}));
    }

    bool find_engine() {
        EnumSet<Machine> machines;
        // An engine whose crew has been shot down is not worth another.
        if (!has_gap() && outlook_->day() <= 1)
            machines.add({Machine::wagon, Machine::ram, Machine::siege_tower});
        if (tidings_->gaps.size() < 2 && !tidings_->is_entered &&
            (captain_->is_labourer() || outlook_->day() <= 1)) {
            if (captain_->crews({Machine::cannon})) return true;
            machines.add({Machine::catapult, Machine::ballista});
        }
        return captain_->crews(machines);
    }

    bool take_ladders() {
        if (captain_->muster().has_commander || !is_escalade() || !is_stormer(*outlook_, id_))
            return false;
        const int ladders =
            std::min<int>(fill_of(*outlook_, id_, Kit::ladder), outlook_->rules().fronts.open);
        return ladders > captain_->unit().kit[Kit::ladder] &&
               captain_->tries(Take{id_, Kit::ladder, Quantity{ladders}});
    }

    /// Just within `reach` of the top of its wall.
    bool stand_off(Weapon weapon) {
        const Inches reach = reach_of(Troops::of(*outlook_, id_), weapon, outlook_->rules());
        const Fortification& wall = outlook_->work(one_of(tidings_->walls, 2));
        const double aside = index_of(id_) % 2 == 0 ? 3 : -3;
        const Vec place = wall.base.front() + wall.base.forward * (reach - wall.height - 3_in) +
                          wall.base.right() * aside;
        return captain_->goes_to(place, Bearing::along(-wall.base.forward));
    }

    void cover_assault() {
        const Unit& unit = captain_->unit();
        if (tidings_->is_entered && has_gap()) {
            captain_->attacks([](UnitId) { return true; });
        } else if (!is_sheltered(*outlook_, id_) && !is_time_to_assault()) {
            const int wanted = capacity_for(*outlook_, id_, Kit::pavise) - unit.kit[Kit::pavise];
            if (captain_->errand() != Errand::build)
                captain_->tries(Build{id_, Gear::pavise, {{std::clamp(wanted, 1, 24)}}});
        } else if (is_time_to_assault() && !tidings_->walls.empty()) {
            stand_off(Weapon::bow);
        }
    }

    /// Whether it could march up to the outer face of a wall, and stand there.
    [[nodiscard]] bool can_come_to(UnitId wall) const {
        const Base& face = outlook_->work(wall).base;
        const Vec foot = face.front() + face.forward * (footprint(*outlook_, id_).half_depth + 0.1);
        return !outlook_->setup().terrain.grounds_at(foot).has(Ground::impassable) &&
               course_to(*outlook_, id_, foot, std::nullopt);
    }

    /// Units take the nearest walls in turn, and pass over any that they cannot come to.
    bool storm() {
        constexpr std::size_t spread = 4;
        if (captain_->errand() == Errand::storm) return true;
        const Tidings::Works& walls = tidings_->walls;
        for (std::size_t passed = 0; passed < walls.size(); ++passed) {
            const Storm order{id_, walls[(index_of(id_) % spread + passed) % walls.size()]};
            if (!why_not_order(*outlook_, order) && can_come_to(order.target))
                return captain_->tries(order);
        }
        return false;
    }

    /// The siege is lost with the commander, so he goes in only if he is needed, and while he is
    /// well guarded.
    [[nodiscard]] bool is_to_stay_behind() const {
        if (!captain_->muster().has_commander) return false;
        if (is_ill_guarded()) return true;
        int others = 0;
        for (const UnitId other : outlook_->present(outlook_->side())) {
            const Muster& muster = outlook_->muster(other);
            if (!muster.has_commander && muster.arms != Arms::horse)
                others += outlook_->unit(other).figures;
        }
        return days_left() > 1 && !captain_->is_to(Tactic::press) &&
               others >= outlook_->figures_left(outlook_->enemy());
    }

    bool assault() {
        if (is_to_stay_behind()) return captain_->tries(Stand{id_});
        if (captain_->errand() == Errand::storm) return true;
        // Labourers would only stop up a gap.
        if (has_gap() && !tidings_->is_entered && !is_stormer(*outlook_, id_)) return false;
        return (has_gap() && captain_->attacks([](UnitId) { return true; })) || storm();
    }

    void prepare() {
        if (captain_->errand() == Errand::build) return;
        const Unit& unit = captain_->unit();
        const bool has_axes = unit.kit[Kit::siege_axe] > 0 && tidings_->gate && !has_gap();
        if (has_axes && is_wet(outlook_->calendar().weather) &&
            captain_->tries(Batter{id_, *tidings_->gate}))
            return;
        if (captain_->is_labourer() && plan_ != Plan::escalade && !has_gap() &&
            captain_->tries(Build{id_, Gear::catapult}))
            return;
        const int wanted = std::min<int>(capacity_for(*outlook_, id_, Kit::ladder),
                                         outlook_->rules().fronts.open) -
                           unit.kit[Kit::ladder];
        if (wanted > 0 && is_escalade()) captain_->tries(Build{id_, Gear::ladder, {{wanted}}});
    }

    Captain* captain_;
    const Outlook* outlook_;
    const Tidings* tidings_;
    RandomStream* random_;
    UnitId id_;
    Plan plan_;
};

}  // namespace

void besiege(Captain& captain, const Tidings& tidings, RandomStream& random) {
    Besieger(captain, tidings, random).decide();
}

}  // namespace astragal::marnon

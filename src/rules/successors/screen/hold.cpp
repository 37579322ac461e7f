#include "rules/successors/screen/hold.hpp"

#include <fmt/ranges.h>

#include "field/line_up.hpp"
#include "rules/successors/actions/shoot.hpp"
#include "rules/successors/screen/charge.hpp"
#include "rules/successors/screen/missile_fire.hpp"

namespace astragal::successors {
namespace {

/// A move is looked at this often. To clip a unit's reach between two looks, it would have to come
/// within it by less than the tolerance.
constexpr Inches stride = 0.25_in;

/// One thing that a unit on hold can do to an intruder.
struct Answer {
    UnitId unit;
    std::optional<Facing> struck{};  ///< By its charge; nothing for a shot.
    bool rough = false;

    bool operator==(const Answer&) const = default;
};
using Answers = boost::container::small_vector<Answer, 4>;
using Watchers = boost::container::small_vector<UnitId, 8>;

Inches reach_from_hold(const Battle& battle, UnitId id) {
    const Troop& troop = battle.troop(id);
    const Inches range = troop.shoots() ? range_of(troop, false, battle.rules()) : 0_in;
    return std::max(battle.basic_move(id, Purpose::pounce), range) + tolerance;
}

/// The enemies on hold that may be able to answer a unit within `leeway` of `around`.
Watchers watchers_of(const Battle& battle, UnitId id, const Base& around, Inches leeway,
                     std::span<const UnitId> except = {}) {
    Watchers watchers;
    for (const UnitId enemy : battle.enemies_of(id)) {
        if (!battle.has(enemy, Deed::holding) || !battle.unit(enemy).is_steady()) continue;
        if (may_be_within(around, battle.base(enemy), reach_from_hold(battle, enemy) + leeway) &&
            std::ranges::count(except, enemy) == 0) {
            watchers.push_back(enemy);
        }
    }
    return watchers;
}

/// What `watchers` could do to a unit where it stands. The battle is left as it was.
Answers answers_to(Battle& battle, UnitId id, const Watchers& watchers) {
    Answers answers;
    for (const UnitId enemy : watchers) {
        if (battle.gap_between(enemy, id) > reach_from_hold(battle, enemy)) continue;
        std::vector<UnitId> intruders = std::exchange(battle.clock().intruders, {id});
        if (const auto onset = plan_charge(battle, enemy, id))
            answers.push_back({enemy, onset->charge.facing, onset->charge.rough});
        if (plan_shot(battle, enemy, id)) answers.push_back({enemy});
        battle.clock().intruders = std::move(intruders);
    }
    return answers;
}

Vec travel_of(const Base& base, const Leg& leg) {
    return base.in(leg.to).centre - base.in(leg.from).centre;
}

/// Walks a unit along a move under the eyes of those on hold. The caller puts it back.
class Passage {
public:
    Passage(Battle& battle, const Step& step, const Leg& leg)
        : battle_(battle),
          unit_(step.unit),
          leg_(leg),
          start_(battle.base(unit_).in(leg.from)),
          travel_(travel_of(start_, leg)),
          whole_(length(travel_)),
          watchers_(watchers_of(battle, unit_, start_.shifted(travel_ * 0.5), whole_ * 0.5,
                                step.declined)) {}

    [[nodiscard]] Inches whole() const { return whole_; }

    /// The end is always a point, and after it comes one that is beyond the move.
    [[nodiscard]] Inches after(Inches gone, Inches by = stride) const {
        return gone < whole_ ? std::min(gone + by, whole_) : whole_ + stride;
    }

    /// The first point from `gone` on with an answer. The unit is left standing there.
    std::optional<Inches> first_opening(Inches gone) {
        for (; gone <= whole_ && !watchers_.empty(); gone = after(gone)) {
            if (!answers_at(gone).empty()) return gone;
        }
        return std::nullopt;
    }

    /// The next point at which there is a new answer, or the last chance of an old one.
    Inches next_change(Inches from) {
        Answers earlier = answers_at(from);
        for (Inches gone = from; gone < whole_; gone = after(gone)) {
            Answers later = answers_at(after(gone));
            if (gone > from && has_more(earlier, later)) return gone;
            if (has_more(later, earlier)) return after(gone);
            earlier = std::move(later);
        }
        return after(from, whole_);
    }

private:
    static bool has_more(const Answers& these, const Answers& those) {
        return std::ranges::any_of(
            these, [&](const Answer& it) { return std::ranges::count(those, it) == 0; });
    }

    Answers answers_at(Inches gone) {
        const Stance stance = stance_at(gone);
        const Base base = start_.in(stance);
        const auto is_near = [&](UnitId enemy) {
            return may_be_within(base, battle_.base(enemy), reach_from_hold(battle_, enemy));
        };
        if (std::ranges::none_of(watchers_, is_near) || !can_stop_on(base)) return {};
        battle_.move_to(unit_, stance);
        return answers_to(battle_, unit_, watchers_);
    }

    // SU-39: it wheels at whichever end leaves it facing more nearly the way that it goes.
    [[nodiscard]] Stance stance_at(Inches gone) const {
        if (gone >= whole_) return leg_.to;
        if (gone == 0_in) return leg_.from;
        const bool wheels_first =
            dot(leg_.to.facing.direction(), travel_) > dot(start_.forward, travel_);
        return pivoted(start_.shifted(travel_ * (gone / whole_)),
                       wheels_first ? leg_.to.facing : leg_.from.facing);
    }

    /// Not among friends that it is passing through, nor touching an enemy with no melee.
    [[nodiscard]] bool can_stop_on(const Base& base) const {
        bool is_touching = false;
        battle_.field().for_each_near(unit_, base, least_move, [&](UnitId other) {
            is_touching = is_touching || (!battle_.are_friends(unit_, other) &&
                                          gap(base, battle_.base(other)) < least_move);
        });
        return !is_touching && !battle_.field().why_no_room(unit_, base);
    }

    Battle& battle_;
    UnitId unit_;
    Leg leg_;
    Base start_;
    Vec travel_;
    Inches whole_;
    Watchers watchers_;
};

/// Those that can answer the unit of `step` where it stands, and have not let it pass.
std::vector<UnitId> units_asked(Battle& battle, const Step& step) {
    const Watchers near = watchers_of(battle, step.unit, battle.base(step.unit), {}, step.declined);
    std::vector<UnitId> units;
    for (const Answer& answer : answers_to(battle, step.unit, near)) {
        if (units.empty() || units.back() != answer.unit) units.push_back(answer.unit);
    }
    return units;
}

void note_halt(Battle& battle, const Step& step, Inches whole, Log& log) {
    if (!log.is_heard()) return;
    std::vector<std::string_view> names;
    for (const UnitId id : units_asked(battle, step)) names.emplace_back(battle.name(id));
    const std::string place =
        step.gone == 0_in ? "As it sets off" : fmt::format("After {} of {}", step.gone, whole);
    log.note({su(7), su(47)}, "{}, {} is within reach of {}, on hold.", place,
             battle.name(step.unit), fmt::join(names, " and "));
}

void ask_again_later(Battle& battle) {
    for (const UnitId id : battle.clock().intruders) battle.put_off({Step::Kind::pause, id});
    battle.clock().intruders.clear();
}

}  // namespace

Objection why_no_hold(const Battle& battle, UnitId id) {
    if (auto objection = why_never_on_hold(battle.troop(id))) return objection;
    return why_no_charge(battle, id);
}

bool is_halted(Battle& battle, const Step& step, Stance to, Log& log) {
    const auto is_holding = [&](UnitId enemy) { return battle.has(enemy, Deed::holding); };
    if (std::ranges::none_of(battle.enemies_of(step.unit), is_holding)) return false;

    const Leg leg{battle.stance(step.unit), battle.on_table(to)};
    Passage passage(battle, step, leg);
    const std::optional<Inches> opening = passage.first_opening(step.gone);
    if (!opening) {
        battle.move_to(step.unit, leg.from);
        return false;
    }
    Step rest = step;
    rest.gone = *opening;
    note_halt(battle, rest, passage.whole(), log);
    battle.clock().intruders = {step.unit};
    battle.agenda().halted = leg;
    battle.put_off(std::move(rest));
    return true;
}

bool is_covered(Battle& battle, UnitId id) {
    return !answers_to(battle, id, watchers_of(battle, id, battle.base(id), {})).empty();
}

void offer_answer(Battle& battle, UnitId id) {
    if (is_covered(battle, id)) battle.clock().intruders = {id};
}

Inches left_to_go(const Battle& battle) {
    const Agenda& agenda = battle.agenda();
    if (!agenda.halted) return 0_in;
    const Step& step = agenda.steps.back();
    return length(travel_of(battle.base(step.unit), *agenda.halted)) - step.gone;
}

Objection why_no_delay(const Battle& battle) {
    const Agenda& agenda = battle.agenda();
    // A raider that has closed has still to shoot and run back.
    const bool is_raiding = agenda.halted && agenda.steps.back().kind == Step::Kind::raid;
    if (is_raiding || left_to_go(battle) > 0_in) return std::nullopt;
    return Refusal{"{unit} is going no further", su(47)};
}

void let_pass(Battle& battle) {
    if (!battle.agenda().halted) {
        battle.clock().intruders.clear();
        return;
    }
    Step& step = battle.agenda().steps.back();
    for (const UnitId id : units_asked(battle, step)) step.declined.push_back(id);
    resume(battle);
}

void delay(Battle& battle, std::optional<Inches> inches) {
    Agenda& agenda = battle.agenda();
    if (agenda.halted) {
        Step& step = agenda.steps.back();
        Passage passage(battle, step, *agenda.halted);
        step.gone = inches ? passage.after(step.gone, std::max(*inches, stride))
                           : passage.next_change(step.gone);
    }
    resume(battle);
}

void resume(Battle& battle) {
    const std::optional<Leg> leg = std::exchange(battle.agenda().halted, std::nullopt);
    if (!leg) {
        ask_again_later(battle);
        return;
    }
    const UnitId id = battle.agenda().steps.back().unit;
    if (battle.unit(id).is_present()) battle.move_to(id, leg->from);
    battle.clock().intruders.clear();
}

void cut_short(Battle& battle) {
    if (std::exchange(battle.agenda().halted, std::nullopt)) battle.agenda().steps.pop_back();
    ask_again_later(battle);
}

}  // namespace astragal::successors

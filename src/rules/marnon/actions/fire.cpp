#include "rules/marnon/actions/fire.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/casualties.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/model/plan.hpp"
#include "rules/marnon/model/weather.hpp"

namespace astragal::marnon {
namespace {

constexpr std::array<Vec, 4> compass{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

Tinder tinder_at(const Setup& setup, int cell) {
    return setup.tinder[static_cast<std::size_t>(cell)];
}

Vec middle_of(const Setup& setup, int cell) {
    return base_of_cell(setup, cell).centre;
}

bool is_fuel(const Siege& siege, int cell) {
    return tinder_at(siege.setup(), cell) == Tinder::fuel &&
           !std::ranges::binary_search(siege.open().ashes, cell);
}

/// Gives whether the fire is new.
bool ignite(Scene& scene, int cell, bool is_oil) {
    std::vector<Flame>& flames = scene.open().flames;
    const auto place = std::ranges::lower_bound(flames, cell, {}, &Flame::cell);
    if (place != flames.end() && place->cell == cell) {
        place->is_oil = place->is_oil || is_oil;
        return false;
    }
    flames.insert(place, {cell, is_fuel(scene, cell) ? scene.rules().fire.burns.value : 1, is_oil});
    return true;
}

/// MA-6: the square inches that a cask would cover, flowing out from a point and round any stone.
std::vector<int> pool_at(const Setup& setup, Vec point) {
    std::vector<int> pool;
    std::vector<int> shore;
    const auto reach = [&](Vec place) {
        const auto cell = cell_at(setup, place);
        if (cell && tinder_at(setup, *cell) != Tinder::stone &&
            std::ranges::count(pool, *cell) + std::ranges::count(shore, *cell) == 0)
            shore.push_back(*cell);
    };
    reach(point);
    while (!shore.empty() && std::ssize(pool) < setup.rules->fire.cask) {
        const auto nearest = std::ranges::min_element(
            shore, {}, [&](int cell) { return norm(middle_of(setup, cell) - point); });
        pool.push_back(*nearest);
        shore.erase(nearest);
        for (const Vec step : compass) reach(middle_of(setup, pool.back()) + step);
    }
    return pool;
}

/// MA-5, MA-33: the inches that fire spreads in a dry turn.
int spread_in(Weather weather, const RuleData& rules) {
    return rules.fire.spread * (is_windy(weather) ? rules.fire.wind_quickening : 1);
}

// MA-5, MA-33
void spread(Scene& scene) {
    const Weather weather = scene.calendar().weather;
    const auto month = static_cast<std::size_t>(scene.month() - 1);
    const Vec windward = scene.rules().weather.winds.at(month).direction();
    int caught = 0;
    for (int inch = 0; inch < spread_in(weather, scene.rules()); ++inch) {
        for (const Flame& flame : std::vector(scene.open().flames)) {
            for (const Vec step : compass) {
                if (scene.rules().fire.downwind && dot(step, windward) > -0.1) continue;
                const auto cell =
                    cell_at(scene.setup(), middle_of(scene.setup(), flame.cell) + step);
                if (cell && is_fuel(scene, *cell) && ignite(scene, *cell, false)) ++caught;
            }
        }
    }
    if (caught > 0) {
        scene.log.note(RuleIds{ma(5)}.add_if(is_windy(weather), ma(33)),
                       "The fire spreads to {} more.",
                       Count{caught, "square inch", "square inches"});
    }
}

// MA-41
void burn_down(Scene& scene) {
    std::vector<int>& ashes = scene.open().ashes;
    for (Flame& flame : scene.open().flames) {
        flame.is_oil = false;
        if (--flame.turns_left == 0 && is_fuel(scene, flame.cell))
            ashes.insert(std::ranges::lower_bound(ashes, flame.cell), flame.cell);
    }
}

// MA-41
std::vector<Spot> clear_embers(Scene& scene) {
    std::erase_if(scene.open().flames, [](const Flame& flame) { return flame.turns_left == 0; });
    std::vector<Spot> burnt;
    for (const Fortification& work : scene.setup().works) {
        if (work.material() != Material::wood) continue;
        for (int spot = 0; spot < scene.spots_of(work.id); ++spot) {
            const auto cell = cell_at(scene.setup(), scene.spot(work.id, spot).centre);
            if (scene.is_open(work.id, spot) || !cell || is_fuel(scene, *cell)) continue;
            scene.log.note({ma(41)}, "Spot {} of {} burns through.", spot + 1, scene.name(work.id));
            scene.open_spot(burnt.emplace_back(Spot{work.id, spot}));
        }
    }
    return burnt;
}

Objection why_no_oil(const Siege& siege, UnitId id) {
    if (siege.machine_with(id) != Machine::wagon)
        return Refusal{"oil travels only in wagons, and {unit} has none", ma(21)};
    if (siege.engine(*siege.unit(id).engine).casks == 0)
        return Refusal{"the wagon of {unit} is empty", ma(21)};
    if (is_wet(siege.calendar().weather))
        return Refusal{"nothing burns in the wet", rule_of_the_wet(siege.calendar().weather)};
    return std::nullopt;
}

Objection why_not_throw(const Siege& siege, UnitId id) {
    const EnumSet<Deed> deeds = siege.unit(id).deeds;
    if (deeds.has(Deed::reformed)) return Refusal{"{unit} is re-forming", ma(2)};
    if (deeds.has(Deed::threw)) return Refusal{"{unit} has thrown already this turn", ma(41)};
    return why_engaged(siege, id);
}

/// A likely mark for oil: the first gate, or else the middle of the castle.
Point usual_mark(const Setup& setup) {
    const auto gate = std::ranges::find_if(setup.works, &Fortification::is_gate);
    return Point::at(gate != setup.works.end() ? gate->base.centre : setup.keep);
}

}  // namespace

int doused_by(int men, const RuleData& rules) {
    return men * rules.fire.doused;
}

std::optional<Vec> fire_near(const Siege& siege, Vec point) {
    std::optional<Vec> nearest;
    for (const Flame& flame : siege.open().flames) {
        const Vec fire = middle_of(siege.setup(), flame.cell);
        if (!flame.is_oil && (!nearest || norm(fire - point) < norm(*nearest - point)))
            nearest = fire;
    }
    return nearest;
}

std::vector<Spot> burn_on(Scene& scene) {
    if (scene.open().flames.empty()) return {};
    if (const Weather weather = scene.calendar().weather; is_wet(weather)) {
        scene.log.note({rule_of_the_wet(weather)}, "The wet puts out every fire.");
        scene.open().flames.clear();
        return {};
    }
    // In this order a dying fire still spreads, and a new one has all its turns before it.
    burn_down(scene);
    spread(scene);
    return clear_embers(scene);
}

namespace action {

Objection Burn::check_order(const Siege& siege) const {
    if (const Objection objection = why_no_oil(siege, unit)) return objection;
    return check_facts(siege);
}

Objection Burn::check_units(const Siege& siege) const {
    if (const Objection objection = why_no_oil(siege, unit)) return objection;
    if (siege.is_night()) return Refusal{"oil is thrown only by day", ma(41)};
    return std::nullopt;
}

Objection Burn::check_turn(const Siege& siege) const {
    if (siege.unit(unit).deeds.has(Deed::marched))
        return Refusal{"the wagon of {unit} has moved this turn", ma(41)};
    return why_not_throw(siege, unit);
}

void Burn::describe(FactList& facts, const Siege& siege) {
    describe_point(facts, at, "where it lands", usual_mark(siege.setup()));
}

Objection Burn::check_facts(const Siege& siege) const {
    const auto cell = cell_at(siege.setup(), at.vec());
    if (cell && tinder_at(siege.setup(), *cell) != Tinder::stone) return std::nullopt;
    return Refusal{"oil must be thrown on the ground or on wood, on the table", ma(41)};
}

void Burn::resolve(Scene& scene) const {
    --scene.engine(*scene.unit(unit).engine).casks;
    scene.unit(unit).deeds.add(Deed::threw);
    const std::vector<int> pool = pool_at(scene.setup(), at.vec());
    for (const int cell : pool) ignite(scene, cell, true);
    scene.log.note({ma(6), ma(21)}, "{} throws a cask from its wagon: oil burns over {} at {}, {}.",
                   scene.name(unit), Count{std::ssize(pool), "square inch", "square inches"}, at.x,
                   at.y);
    scene.finish(unit);
    scene.wake_all();
}

Objection Douse::check_units(const Siege& siege) const {
    if (!siege.setup().has_water[siege.side_of(unit)]) return Refusal{"{unit} has no water", ma(8)};
    if (siege.open().flames.empty()) return Refusal{"nothing is burning", ma(8)};
    return std::nullopt;
}

Objection Douse::check_turn(const Siege& siege) const {
    return why_not_throw(siege, unit);
}

void Douse::describe(FactList& facts, const Siege& siege) {
    const int most = doused_by(siege.unit(unit).figures, siege.rules());
    describe_point(facts, from, "the middle of the unit", Point::at(siege.setup().keep));
    facts.number(
        "inches", inches,
        fmt::format("square inches that it puts out, within {} of it", siege.rules().fire.thrown),
        {1, most}, most);
}

Objection Douse::check_facts(const Siege& siege) const {
    if (fire_near(siege, from.vec())) return std::nullopt;
    return Refusal{"nothing puts out burning oil", ma(8)};
}

void Douse::resolve(Scene& scene) const {
    std::vector<Flame>& flames = scene.open().flames;
    int doused = 0;
    for (; doused < inches; ++doused) {
        const auto fire = fire_near(scene, from.vec());
        if (!fire) break;
        flames.erase(std::ranges::find(flames, cell_at(scene.setup(), *fire), &Flame::cell));
    }
    scene.unit(unit).deeds.add(Deed::threw);
    scene.log.note({ma(8)}, "{} puts out {} of fire.", scene.name(unit),
                   Count{doused, "square inch", "square inches"});
}

Objection Scorch::check_units(const Siege& siege) const {
    if (!siege.is_unit(unit) || !siege.unit(unit).is_hidden) return std::nullopt;
    return Refusal{"{unit} is on the hidden roster, where fire does not reach it", ma(42)};
}

void Scorch::describe(FactList& facts, const Siege& siege) {
    if (!siege.is_unit(unit)) return;
    facts.number("figures", figures, "that stand in the fire", {1, siege.unit(unit).figures}, 1);
    on_test.describe(facts, "to any morale test that follows", "morale");
}

void Scorch::resolve(Scene& scene) const {
    if (scene.is_engine(unit)) {
        scene.log.note({ma(41)}, "{} is burnt.", scene.name(unit));
        scene.wreck(unit);
        return;
    }
    const MoraleRoll test = MoraleRoll::after_mishap(scene, unit, on_test);
    foresee_test(scene, test);
    scene.log.note({ma(7)}, "Fire kills {} of {}.", Count{figures, "man", "men"}, scene.name(unit));
    suffer(scene, unit, figures, test);
    scene.wake_all();
}

}  // namespace action

Values FireSpread::resolve(const RuleData& rules, Dice& /*dice*/, Log& log) const {
    if (is_wet(weather)) {
        log.note({rule_of_the_wet(weather)}, "Nothing burns in {}.", words_for(weather));
        return {0, 0, 0};
    }
    const int inches = turns * spread_in(weather, rules);
    log.note(RuleIds{ma(5)}.add_if(is_windy(weather), ma(33)),
             R"(In {}, fire spreads {}" through fuel.)", Count{turns, "turn"}, inches);
    const int oil = casks * rules.fire.cask;
    if (casks > 0) log.note({ma(6)}, "The oil covers {} square inches.", oil);
    const int doused = turns * doused_by(men, rules);
    if (men > 0) log.note({ma(8)}, "Water puts out {} square inches, but no oil.", doused);
    return {inches, oil, doused};
}

Heading FireSpread::heading() {
    return {
        "fire",
        "How far fire spreads, the square inches that oil covers, and those that water puts out.",
        "turns=3 weather=strong-winds men=4"};
}

void FireSpread::describe(FactList& facts, const RuleData& /*rules*/) {
    facts.number("turns", turns, "for which it burns", {1, 1000}, 1)
        .choice("weather", weather, "the day's", Weather::fine)
        .number("casks", casks, "of oil", {0, 1000}, 0)
        .number("men", men, "with water", {0, most_men}, 0);
}

}  // namespace astragal::marnon

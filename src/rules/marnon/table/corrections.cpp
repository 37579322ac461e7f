#include "rules/marnon/table/corrections.hpp"

#include "game/common_actions.hpp"
#include "rules/marnon/actions/casualties.hpp"
#include "rules/marnon/actions/days.hpp"

namespace astragal::marnon {
namespace {

void describe_men(FactList& facts, Unit& men, const Unit& now, const Muster& muster) {
    facts.number("figures", men.figures, "figures left", {0, muster.figures}, now.figures)
        .choice("fate", men.fate, "what has become of it", now.fate)
        .flag("unformed", men.is_unformed, "it is unformed", now.is_unformed);
    if (muster.arms == Arms::horse) return;
    for (const Kit kit : every<Kit>) {
        facts.number(name_of(kit) + 's', men.kit[kit], "that it carries",
                     {0, std::max(most_figures, now.kit[kit])}, now.kit[kit]);
    }
}

void correct_men(Scene& scene, UnitId id, const Unit& men) {
    const Fate fate = men.figures == 0 && men.is_present() ? Fate::dead : men.fate;
    Unit& unit = scene.unit(id);
    unit.figures = men.figures;
    unit.is_unformed = men.is_unformed;
    unit.kit = men.kit;
    if (fate != Fate::present) remove_unit(scene, id, fate, Cause::mishap);
    unit.fate = fate;
}

void describe_depths(FactList& facts, std::vector<Inches>& depths, const Siege& siege,
                     UnitId work) {
    const std::string help =
        fmt::format("the depth of its damage, of {}", siege.work(work).thickness);
    depths.resize(siege.work(work).spots.size());
    for (int spot = 0; Inches & depth : depths) {
        facts.length(fmt::format("spot-{}", spot + 1), depth, help, siege.depth_at(work, spot));
        ++spot;
    }
}

void describe_engine(FactList& facts, Engine& engine, const Engine& now) {
    facts.flag("wrecked", engine.is_wrecked, "it is wrecked or burnt", now.is_wrecked);
    if (now.machine == Machine::wagon)
        facts.number("casks", engine.casks, "that are left", {0, most_figures}, now.casks);
}

}  // namespace

bool PieceCorrection::applies(const Scoresheet& sheet) const {
    const Forces siege = sheet.forces();
    if (siege.is_work(unit)) return !siege.work(unit).is_low_cover();
    return unit < siege.engine_id(siege.open().engines.size());
}

void PieceCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    const Forces siege = sheet.forces();
    if (siege.is_unit(unit)) {
        describe_men(facts, men, siege.unit(unit), siege.muster(unit));
    } else if (siege.is_work(unit)) {
        describe_depths(facts, depths, siege, unit);
    } else {
        describe_engine(facts, engine, siege.engine(unit));
    }
}

void PieceCorrection::resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
    Scene scene = sheet.scene(dice, log);
    note_correction(*this, sheet, scene.name(unit), log);
    if (scene.is_unit(unit)) {
        correct_men(scene, unit, men);
    } else if (scene.is_work(unit)) {
        for (int spot = 0; const Inches depth : depths)
            scene.depth({unit, spot++}) = std::min(depth, scene.work(unit).thickness);
    } else {
        if (engine.is_wrecked) scene.wreck(unit);
        scene.engine(unit).is_wrecked = engine.is_wrecked;
        scene.engine(unit).casks = engine.casks;
    }
}

void CalendarCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    const Calendar& now = sheet.record.open.calendar;
    facts.number("turn", turn, "the turn", {1, sheet.setup->turn_limit}, now.turn)
        .choice("weather", weather, "today's", now.weather)
        .choice("winner", victor,
                "to end the siege: the first side is " + sheet.setup->sides[Side::first],
                victor_of(now.winner));
}

void CalendarCorrection::resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
    note_correction(*this, sheet, "the calendar", log);
    Calendar& now = sheet.record.open.calendar;
    now.turn = turn;
    now.weather = weather;
    now.winner = side_of(victor);
    now.phase = now.winner ? Phase::over : phase_of(turn, *sheet.setup->rules);
}

}  // namespace astragal::marnon

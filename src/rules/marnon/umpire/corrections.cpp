#include "rules/marnon/umpire/corrections.hpp"

namespace astragal::marnon {
namespace {

Questions unit_form(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    std::vector form{Parameter::number("figures", "figures left", 0, siege.muster(id).figures)
                         .by_default(unit.figures),
                     Parameter::choice("fate", "what has become of it", names_of<Fate>())
                         .by_default(name_of(unit.fate)),
                     Parameter::flag("unformed", "it is unformed", unit.is_unformed)};
    if (siege.muster(id).arms == Arms::horse) return form;
    for (const Kit kit : {Kit::ladder, Kit::siege_axe}) {
        form.push_back(Parameter::number(name_of(kit) + 's', "that it carries", 0,
                                         std::max(most_figures, unit.kit[kit]))
                           .by_default(unit.kit[kit]));
    }
    return form;
}

void correct_unit(Scene& scene, const Particulars& given) {
    const UnitId id = given.unit();
    auto fate = given.choice<Fate>("fate");
    if (given.number("figures") == 0 && fate == Fate::present) fate = Fate::dead;
    given.note_correction(scene.name(id), scene.log);
    Unit& unit = scene.unit(id);
    unit.figures = given.number("figures");
    unit.is_unformed = given.flag("unformed");
    for (const Kit kit : {Kit::ladder, Kit::siege_axe}) {
        if (given.has(name_of(kit) + 's')) unit.kit[kit] = given.number(name_of(kit) + 's');
    }
    if (fate != Fate::present) scene.remove(id, fate, Cause::mishap);
    unit.fate = fate;
}

std::string spot_name(int spot) {
    return fmt::format("spot-{}", spot + 1);
}

Questions work_form(const Siege& siege, UnitId id) {
    if (siege.work(id).is_low_cover()) return std::nullopt;
    std::vector<Parameter> form;
    form.reserve(siege.work(id).spots.size());
    for (int spot = 0; spot < siege.spots_of(id); ++spot) {
        form.push_back(Parameter::length(
                           spot_name(spot),
                           fmt::format("the depth of its damage, of {}", siege.work(id).thickness))
                           .by_default(Decimal{siege.depth_at(id, spot).ticks}.text()));
    }
    return form;
}

void correct_work(Scene& scene, const Particulars& given) {
    const UnitId id = given.unit();
    given.note_correction(scene.name(id), scene.log);
    std::vector<Inches>& depths = scene.open().depths[index_of(id) - scene.setup().musters.size()];
    for (int spot = 0; Inches & depth : depths)
        depth = std::min(given.length(spot_name(spot++)), scene.work(id).thickness);
}

Questions engine_form(const Siege& siege, UnitId id) {
    if (index_of(id) >= siege.setup().first_engine() + siege.open().engines.size())
        return std::nullopt;
    const Engine& engine = siege.engine(id);
    std::vector form{Parameter::flag("wrecked", "it is wrecked or burnt", engine.is_wrecked)};
    if (engine.machine == Machine::wagon)
        form.push_back(
            Parameter::number("casks", "that are left", 0, most_figures).by_default(engine.casks));
    return form;
}

void correct_engine(Scene& scene, const Particulars& given) {
    const UnitId id = given.unit();
    given.note_correction(scene.name(id), scene.log);
    if (given.has("casks")) scene.engine(id).casks = given.number("casks");
    if (given.flag("wrecked")) scene.wreck(id);
    scene.engine(id).is_wrecked = given.flag("wrecked");
}

Questions correction_form(const Scoresheet& sheet, Picked units) {
    const Siege siege = sheet.siege();
    const UnitId id = units.front();
    if (siege.is_unit(id)) return unit_form(siege, id);
    return siege.is_work(id) ? work_form(siege, id) : engine_form(siege, id);
}

void correct(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    const UnitId id = given.unit();
    (scene.is_unit(id)   ? correct_unit
     : scene.is_work(id) ? correct_work
                         : correct_engine)(scene, given);
}

}  // namespace

const TableDuty correct_duty{"correct", "Correct it", 1, correction_form, correct};

}  // namespace astragal::marnon

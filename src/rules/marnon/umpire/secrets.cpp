#include "rules/marnon/umpire/secrets.hpp"

#include "game/common_duties.hpp"
#include "rules/marnon/ground.hpp"
#include "rules/marnon/mines.hpp"
#include "rules/marnon/train.hpp"

namespace astragal::marnon {
namespace {

template <bool IsGarrison>
struct Shopping {
    static Side side(const Scoresheet& sheet) {
        return IsGarrison ? sheet.setup->garrison : sheet.setup->besiegers();
    }

    static Questions form(const Scoresheet& sheet, Picked /*units*/) {
        if (sheet.record.open.calendar.phase != Phase::train ||
            sheet.setup->budgets[side(sheet)] == 0)
            return std::nullopt;
        std::vector<Parameter> form;
        for (const Shop::Ware& ware : shop_for({*sheet.setup, sheet.record, side(sheet)}).wares) {
            form.push_back(Parameter::number(ware.name,
                                             fmt::format("at {}: {}", ware.price, ware.help), 0,
                                             Quantity::most)
                               .by_default(ware.count));
        }
        return form;
    }

    /// What is given up is struck off first, so that only the whole list need be within the budget.
    static void buy_all(Scene scene, Side buyer, const Particulars& given) {
        for (const bool is_more : {false, true}) {
            for (const Gear gear : every<Gear>) {
                if (!given.has(name_of(gear))) continue;
                const int count = given.number(name_of(gear));
                const int before = scene.secrets(buyer).bought[gear];
                if (count == before || (count > before) != is_more) continue;
                if (const auto why = why_not_buy(scene.outlook(buyer), gear, count))
                    throw InputError(*why);
                buy(scene, buyer, gear, count);
            }
        }
    }

    static void settle(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
        Scoresheet trial = sheet;
        Log unheard;
        buy_all(trial.scene(dice, unheard), side(sheet), given);
        if (trial.record == sheet.record) refuse("that is the train as it stands");
        buy_all(sheet.scene(dice, log), side(sheet), given);
    }

    static Secrecy secrecy(const Scoresheet& sheet, Picked /*units*/) { return {side(sheet)}; }
};

Secrecy as_its_sides_secret(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    return {sheet.siege().is_unit(id) ? sheet.siege().side_of(id) : sheet.setup->garrison};
}

Parameter place_parameter(const char* name, const char* help, Inches usual) {
    return Parameter::length(name, help).by_default(Decimal{usual.ticks}.text());
}

Questions dig_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    if (!sheet.can_act(id)) return std::nullopt;
    const Outlook outlook = sheet.outlook_of(id);
    outlook.require(id, why_not_dig(outlook, id));
    if (outlook.job(id).errand != Errand::stand)
        refuse("{} has work in hand, which the umpire must first halt (MA-42)", outlook.name(id));
    if (!outlook.unit(id).is_hidden)
        refuse("the umpire must first put {} on the hidden roster (MA-15)", outlook.name(id));
    const Mine* mine = outlook.mine_of(id);
    const Point mouth = mine != nullptr ? mine->tunnel.route.front() : outlook.stance(id).at;
    const Point goal = mine != nullptr ? mine->goal : Point::at(outlook.setup().keep);
    return {{place_parameter("mouth-x", "inches from the west edge to the tunnel's mouth", mouth.x),
             place_parameter("mouth-y", "inches from the south edge to its mouth", mouth.y),
             place_parameter("x", "inches from the west edge to its goal", goal.x),
             place_parameter("y", "inches from the south edge to its goal", goal.y),
             Parameter::number("width", "in inches", 1, TunnelWidth::most)
                 .by_default(mine != nullptr ? mine->tunnel.width : 1)}};
}

Plot checked_plot(const Scoresheet& sheet, const Particulars& given) {
    const Plot plot{given.unit(),
                    Point{given.length("mouth-x"), given.length("mouth-y")}.vec(),
                    {given.length("x"), given.length("y")},
                    given.number("width")};
    const Outlook outlook = sheet.outlook_of(plot.miners);
    outlook.require(plot.miners, why_not_plot(outlook, plot));
    // Nobody else sees the plot, so nobody else can object to it.
    const Polygon& zone = *sheet.setup->zones[outlook.side()];
    const Inches reach = outlook.rules().walls.reach;
    const auto is_near = [&](const Base& edge) { return distance_to(edge, plot.mouth) <= reach; };
    if (!zone.contains(plot.mouth) && std::ranges::none_of(zone.edges(), is_near))
        refuse("on a real table, a tunnel must begin within {} of its side's zone (MA-42)", reach);
    return plot;
}

void settle_dig(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    plot_mine(scene, checked_plot(sheet, given));
}

std::vector<Forecast> forecast_dig(const Scoresheet& sheet, const Particulars& given) {
    return {plot_forecast(sheet.outlook_of(given.unit()), checked_plot(sheet, given))};
}

Questions stop_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const Mine* mine = sheet.can_act(id) ? sheet.outlook_of(id).mine_of(id) : nullptr;
    return nothing_to_ask_if(mine != nullptr && !mine->met);
}

void stop_digging(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    Scene scene = sheet.scene(dice, log);
    leave_mine(scene, given.unit());
    log.note({ma(15)}, "{} stops digging.", scene.name(given.unit()))
        .only_for(scene.side_of(given.unit()));
}

template <class Buyer>
constexpr TableDuty shopping_duty(const char* verb, const char* title) {
    return {verb, title, 0, Buyer::form, Buyer::settle, nullptr, Buyer::secrecy};
}

}  // namespace

const TableDuty buy_duty = shopping_duty<Shopping<false>>("buy", "Buy the train");
const TableDuty stock_duty = shopping_duty<Shopping<true>>("stock", "Stock the castle");
const TableDuty dig_duty{"dig",        "Plot a mine",      1, dig_form, settle_dig,
                         forecast_dig, as_its_sides_secret};
const TableDuty stop_duty{"stop",  "Stop digging",     1, stop_form, stop_digging,
                          nullptr, as_its_sides_secret};

}  // namespace astragal::marnon

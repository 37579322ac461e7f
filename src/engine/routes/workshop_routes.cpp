#include "armies/cards.hpp"
#include "armies/spreadsheet.hpp"
#include "armies/uses.hpp"
#include "engine/routes/routes.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/values.hpp"
#include "engine/wire/workshop.hpp"
#include "formats/sheet_html.hpp"
#include "formats/toml.hpp"
#include "odds/match_ups.hpp"

namespace astragal {
namespace {

/// The Armies in a request.
struct RequestedArmies {
    explicit RequestedArmies(const RequestContext& context)
        : form(Fields::parse(context.request->body)) {
        const ArmyFile first = army_file_in(form, "first");
        if (const auto house = house_in(form, "house"))
            amended.emplace(*first.set, std::vector{*house});
        book = amended ? &*amended : &shipped_rulebook(first.set->name);
        armies[Side::first] = muster_army(first, *book);
        armies[Side::second] = form.has("second") ? muster_army(army_file_in(form, "second"), *book)
                                                  : armies[Side::first];
    }

    RequestedArmies(const RequestedArmies&) = delete;
    RequestedArmies& operator=(const RequestedArmies&) = delete;

    Fields form;
    std::optional<Rulebook> amended;
    const Rulebook* book = nullptr;
    PerSide<ListedArmy> armies;
};

Response show_workshop(const RequestContext& context) {
    return Response::json(workshop_json(shipped_rulebook(context.parameters[0])));
}

Response give_template(const RequestContext& context) {
    return {HttpStatus::ok, "text/csv; charset=utf-8",
            spreadsheet_template(*shipped_rulebook(context.parameters[0]).rules().quartermaster())};
}

Response import_list(const RequestContext& context) {
    return Response::json(
        imported_json(import_army(army_list_in(Fields::parse(context.request->body)))));
}

Response print_cards(const RequestContext& context) {
    const RequestedArmies requested(context);
    return Response::html(
        cards_html(*requested.book, army_cards(requested.armies[Side::first], *requested.book)));
}

Response match_armies(const RequestContext& context) {
    const RequestedArmies requested(context);
    require_match_ups(*requested.book);
    const auto attackers = contenders_of(requested.armies[Side::first]);
    const auto defenders = contenders_of(requested.armies[Side::second]);
    const auto cell_json = [](MatchUp cell) {
        return json::object{{"attackerWins", cell.attacker_wins},
                            {"defenderWins", cell.defender_wins}};
    };
    const auto cells = match_up(requested.book->rules(), attackers, defenders, [](std::int64_t) {});
    return Response::json(json::object{
        {"attackers", array_of(attackers, &Contender::name)},
        {"defenders", array_of(defenders, &Contender::name)},
        {"cells", array_of(cells, [&](const auto& row) { return array_of(row, cell_json); })}});
}

Response arrange_duel(const RequestContext& context) {
    const RequestedArmies requested(context);
    const auto quartermaster = requested.book->rules().quartermaster();
    const Duel duel = quartermaster->duel();
    const json::array* indices = requested.form.at("units").if_array();
    if (indices == nullptr || indices->size() != 2) refuse("units: expected two indices");
    std::vector<std::string> words = duel.arguments;
    for (const Side side : both_sides) {
        const std::vector<Recruit>& units = requested.armies[side].units;
        const std::int64_t* index = (*indices)[index_of(side)].if_int64();
        if (index == nullptr || *index < 0 || *index >= std::ssize(units))
            refuse("units: {} has no such unit", requested.armies[side].name);
        words.push_back(
            fmt::format("{}={}", duel.roles[side], units[static_cast<std::size_t>(*index)].name));
    }
    const Procedure procedure =
        choose_named("procedure", duel.procedure, requested.book->rules().procedures());
    return Response::json(json::object{
        {"ruleSet", requested.book->set().name},
        {"procedure", procedure.name},
        {"arguments", array_of(cast_units(words, procedure, requested.armies, *quartermaster))}});
}

Response draw_up_battle(const RequestContext& context) {
    const RequestedArmies requested(context);
    QuickBattle battle = quick_battle(requested.armies, *requested.book, seed_in(requested.form));
    battle.scenario.set("rules", {std::string(requested.book->set().name)});
    return Response::json(
        json::object{{"scenario", entry_json(battle.scenario)}, {"notes", array_of(battle.notes)}});
}

Response open_for_editing(const RequestContext& context) {
    const Source source = scenario_in(Fields::parse(context.request->body), "scenario");
    return Response::json(json::object{{"scenario", entry_json(scenario_to_edit(source))}});
}

Response check_draft(const RequestContext& context) {
    return Response::json(
        check_json(check_scenario(entry_in(Fields::parse(context.request->body), "scenario"))));
}

Response check_house(const RequestContext& context) {
    const Fields form = Fields::parse(context.request->body);
    Tree changes =
        form.has("changes") ? entry_in(form, "changes") : house_in(form, "file").value_or(Tree{});
    return Response::json(
        check_json(check_house_rules(shipped_rulebook(form.text("ruleSet")), std::move(changes))));
}

}  // namespace

std::span<const Route> workshop_routes() {
    using enum Route::Access;
    constexpr std::size_t files = limits::new_game_bytes;
    static constexpr std::array<Route, 10> routes{{
        {"GET", "/api/rules/*/workshop", anyone, on_queue<Queue::quick, show_workshop>},
        {"GET", "/api/rules/*/template", anyone, on_queue<Queue::quick, give_template>},
        {"POST", "/api/armies/import", host, on_queue<Queue::general, import_list>,
         limits::army_list_bytes},
        {"POST", "/api/armies/sheet", host, on_queue<Queue::general, print_cards>, files},
        {"POST", "/api/armies/matchups", host, on_queue<Queue::slow_odds, match_armies>, files},
        {"POST", "/api/armies/duel", host, on_queue<Queue::general, arrange_duel>, files},
        {"POST", "/api/armies/battle", host, on_queue<Queue::general, draw_up_battle>, files},
        {"POST", "/api/scenarios/open", host, on_queue<Queue::general, open_for_editing>, files},
        {"POST", "/api/scenarios/check", host, on_queue<Queue::general, check_draft>, files},
        {"POST", "/api/house", host, on_queue<Queue::general, check_house>, files},
    }};
    return routes;
}

}  // namespace astragal

#include "armies/cards.hpp"
#include "armies/spreadsheet.hpp"
#include "armies/uses.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/values.hpp"
#include "engine/wire/workshop.hpp"
#include "formats/sheet_html.hpp"
#include "formats/toml.hpp"
#include "odds/match_ups.hpp"
#include "server/http/routes.hpp"

namespace astragal {
namespace {

/// The Armies in a request.
struct Meeting {
    explicit Meeting(const Visit& visit) : form(Fields::parse(visit.request->body)) {
        const ArmyFile first = army_file_in(form, "first");
        if (const auto house = house_in(form, "house"))
            amended.emplace(*first.set, std::vector{*house});
        book = amended ? &*amended : &shipped_rulebook(first.set->name);
        armies[Side::first] = muster_army(first, *book);
        armies[Side::second] = form.has("second") ? muster_army(army_file_in(form, "second"), *book)
                                                  : armies[Side::first];
    }

    Meeting(const Meeting&) = delete;
    Meeting& operator=(const Meeting&) = delete;

    Fields form;
    std::optional<Rulebook> amended;
    const Rulebook* book = nullptr;
    PerSide<ListedArmy> armies;
};

Response show_workshop(const Visit& visit) {
    return Response::json(workshop_json(shipped_rulebook(visit.words[0])));
}

Response give_template(const Visit& visit) {
    return {HttpStatus::ok, "text/csv; charset=utf-8",
            spreadsheet_template(*shipped_rulebook(visit.words[0]).rules().quartermaster())};
}

Response import_list(const Visit& visit) {
    return Response::json(
        imported_json(import_army(army_list_in(Fields::parse(visit.request->body)))));
}

Response print_cards(const Visit& visit) {
    const Meeting meeting(visit);
    return Response::html(
        cards_html(*meeting.book, army_cards(meeting.armies[Side::first], *meeting.book)));
}

Response match_armies(const Visit& visit) {
    const Meeting meeting(visit);
    require_match_ups(*meeting.book);
    const auto attackers = contenders_of(meeting.armies[Side::first]);
    const auto defenders = contenders_of(meeting.armies[Side::second]);
    const auto cell_json = [](MatchUp cell) {
        return json::object{{"attackerWins", cell.attacker_wins},
                            {"defenderWins", cell.defender_wins}};
    };
    const auto cells = match_up(meeting.book->rules(), attackers, defenders, [](std::int64_t) {});
    return Response::json(json::object{
        {"attackers", array_of(attackers, &Contender::name)},
        {"defenders", array_of(defenders, &Contender::name)},
        {"cells", array_of(cells, [&](const auto& row) { return array_of(row, cell_json); })}});
}

void match_armies_slowly(const Visit& visit) {
    visit.services.staff.slow_odds.post(
        responding(visit.respond, [visit] { return match_armies(visit); }));
}

Response arrange_duel(const Visit& visit) {
    const Meeting meeting(visit);
    const auto quartermaster = meeting.book->rules().quartermaster();
    const Duel duel = quartermaster->duel();
    const json::array* indices = meeting.form.at("units").if_array();
    if (indices == nullptr || indices->size() != 2) refuse("units: expected two indices");
    std::vector<std::string> words = duel.arguments;
    for (const Side side : both_sides) {
        const std::vector<Recruit>& units = meeting.armies[side].units;
        const std::int64_t* index = (*indices)[index_of(side)].if_int64();
        if (index == nullptr || *index < 0 || *index >= std::ssize(units))
            refuse("units: {} has no such unit", meeting.armies[side].name);
        words.push_back(
            fmt::format("{}={}", duel.roles[side], units[static_cast<std::size_t>(*index)].name));
    }
    const Procedure procedure =
        choose_named("procedure", duel.procedure, meeting.book->rules().procedures());
    return Response::json(json::object{
        {"ruleSet", meeting.book->set().name},
        {"procedure", procedure.name},
        {"arguments", array_of(cast_units(words, procedure, meeting.armies, *quartermaster))}});
}

Response draw_up_battle(const Visit& visit) {
    const Meeting meeting(visit);
    QuickBattle battle = quick_battle(meeting.armies, *meeting.book, seed_in(meeting.form));
    battle.scenario.set("rules", {std::string(meeting.book->set().name)});
    return Response::json(
        json::object{{"scenario", entry_json(battle.scenario)}, {"notes", array_of(battle.notes)}});
}

Response open_for_editing(const Visit& visit) {
    const Source source = scenario_in(Fields::parse(visit.request->body), "scenario");
    return Response::json(json::object{{"scenario", entry_json(scenario_to_edit(source))}});
}

Response check_draft(const Visit& visit) {
    return Response::json(
        check_json(check_scenario(entry_in(Fields::parse(visit.request->body), "scenario"))));
}

Response check_house(const Visit& visit) {
    const Fields form = Fields::parse(visit.request->body);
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
        {"GET", "/api/rules/*/workshop", anyone, quickly<show_workshop>},
        {"GET", "/api/rules/*/template", anyone, quickly<give_template>},
        {"POST", "/api/armies/import", host, as_errand<import_list>, limits::army_list_bytes},
        {"POST", "/api/armies/sheet", host, as_errand<print_cards>, files},
        {"POST", "/api/armies/matchups", host, match_armies_slowly, files},
        {"POST", "/api/armies/duel", host, as_errand<arrange_duel>, files},
        {"POST", "/api/armies/battle", host, as_errand<draw_up_battle>, files},
        {"POST", "/api/scenarios/open", host, as_errand<open_for_editing>, files},
        {"POST", "/api/scenarios/check", host, as_errand<check_draft>, files},
        {"POST", "/api/house", host, as_errand<check_house>, files},
    }};
    return routes;
}

}  // namespace astragal

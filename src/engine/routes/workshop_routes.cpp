#include "armies/cards.hpp"
#include "armies/spreadsheet.hpp"
#include "armies/uses.hpp"
#include "engine/routes/endpoints.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/house_cards.hpp"
#include "engine/wire/reference.hpp"
#include "engine/wire/requested_armies.hpp"
#include "engine/wire/values.hpp"
#include "engine/wire/workshop.hpp"
#include "formats/csv.hpp"
#include "formats/sheet_html.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

protocol::Workshop show_workshop(const RequestContext& context) {
    return wire_workshop(shipped_rulebook(context.parameters[0]));
}

Document give_template(const RequestContext& context) {
    return Document::csv(with_byte_order_mark(
        spreadsheet_template(*shipped_rulebook(context.parameters[0]).rules().quartermaster())));
}

protocol::Imported import_list(const RequestContext& /*context*/, const protocol::ArmyList& list) {
    return wire_imported(import_army(army_list_in(list)));
}

Document print_cards(const RequestContext& /*context*/, const protocol::Armies& form) {
    const RequestedArmies requested(form);
    return Document::html(
        cards_html(requested.book, army_cards(requested.armies[Side::first], requested.book)));
}

void match_armies(const RequestContext& context,
                  const Endpoint<protocol::Armies, protocol::MatchUps>& endpoint) {
    context.services.scheduler.post(Queue::general, or_fail(context.respond, [=] {
                                        answer_by_errand(
                                            context, Queue::match_ups,
                                            brief::MatchUps{.armies = body_of(endpoint, context)});
                                    }));
}

protocol::Duel arrange_duel(const RequestContext& /*context*/, const protocol::Armies& form) {
    const RequestedArmies requested(form);
    const auto quartermaster = requested.book.rules().quartermaster();
    const Duel duel = quartermaster->duel();
    std::vector<std::string> words = duel.arguments;
    for (const Side side : both_sides) {
        const std::vector<Recruit>& units = requested.armies[side].units;
        const int index = needed(form.units, "units")[side];
        if (index < 0 || index >= std::ssize(units))
            refuse("units: {} has no such unit", requested.armies[side].name);
        words.push_back(
            fmt::format("{}={}", duel.roles[side], units[static_cast<std::size_t>(index)].name));
    }
    const Procedure procedure = requested.book.rules().procedure(duel.procedure);
    return {.rule_set = std::string(requested.book.set().name),
            .procedure = procedure.name,
            .arguments = cast_units(words, procedure, requested.armies, *quartermaster),
            .house = if_any(requested.book.house_rules(), [&](const Tree& house) {
                return protocol::TextFile{"house-rules.toml",
                                          file_text(requested.book.set(), house)};
            })};
}

protocol::QuickBattle draw_up_battle(const RequestContext& /*context*/,
                                     const protocol::Armies& form) {
    const RequestedArmies requested(form);
    QuickBattle battle = quick_battle(requested.armies, requested.book, seed_in(form.seed));
    battle.scenario.set("rules", {std::string(requested.book.set().name)});
    return {wire_entry(battle.scenario), battle.notes};
}

protocol::OpenedScenario open_for_editing(const RequestContext& /*context*/,
                                          const protocol::ScenarioToOpen& form) {
    return {wire_entry(scenario_to_edit(scenario_in(form.scenario)))};
}

protocol::ScenarioCheck check_draft(const RequestContext& /*context*/,
                                    const protocol::OpenedScenario& draft) {
    return wire_check(check_scenario(entry_in(draft.scenario, "scenario")));
}

Tree changes_in(const protocol::HouseRules& form) {
    return form.changes ? entry_in(*form.changes, "changes") : house_in(form.file).value_or(Tree{});
}

protocol::HouseCheck check_house(const RequestContext& /*context*/,
                                 const protocol::HouseRules& form) {
    return wire_check(check_house_rules(shipped_rulebook(form.rule_set), changes_in(form)));
}

Rulebook rulebook_under(const protocol::HouseRules& form) {
    return Rulebook(find_rule_set(form.rule_set), {changes_in(form)});
}

protocol::Rulebook show_house_rules(const RequestContext& /*context*/,
                                    const protocol::HouseRules& form) {
    return wire_rulebook(rulebook_under(form));
}

protocol::Form show_house_form(const RequestContext& /*context*/,
                               const protocol::HouseRules& form) {
    return wire_scenario_form(rulebook_under(form));
}

Document print_house_cards(const RequestContext& /*context*/, const protocol::HouseRules& form) {
    const Rulebook book = rulebook_under(form);
    return Document::html(cards_html(book, house_cards(book)));
}

Document print_house_sheet(const RequestContext& /*context*/, const protocol::HouseSheet& form) {
    if (!form.scenario) return Document::html(sheet_html(rulebook_under(form)));
    const auto house = form.changes || form.file ? std::optional(changes_in(form)) : std::nullopt;
    const Opening opening = open_scenario(scenario_in(*form.scenario), house);
    const std::string_view rules = opening.book.set().name;
    if (rules != find_rule_set(form.rule_set).name)
        refuse("scenario: it is for {}, not {}", rules, form.rule_set);
    return Document::html(sheet_html(opening, *opening.game));
}

}  // namespace

std::span<const Route> workshop_routes() {
    using enum Route::Access;
    constexpr std::size_t files = limits::new_game_bytes;
    static constexpr std::array routes{
        route<&Api::workshop, on_queue<Queue::quick, show_workshop>>(anyone),
        route<&Api::army_template, on_queue<Queue::quick, give_template>>(anyone),
        route<&Api::import_army, on_queue<Queue::general, import_list>>(guest,
                                                                        limits::army_list_bytes),
        route<&Api::army_sheet, on_queue<Queue::general, print_cards>>(guest, files),
        route<&Api::match_ups, match_armies>(host, files),
        route<&Api::duel, on_queue<Queue::general, arrange_duel>>(host, files),
        route<&Api::quick_battle, on_queue<Queue::general, draw_up_battle>>(host, files),
        route<&Api::open_scenario, on_queue<Queue::general, open_for_editing>>(host, files),
        route<&Api::check_scenario, on_queue<Queue::general, check_draft>>(host, files),
        route<&Api::check_house, on_queue<Queue::general, check_house>>(host, files),
        route<&Api::house_rulebook, on_queue<Queue::general, show_house_rules>>(host, files),
        route<&Api::house_form, on_queue<Queue::general, show_house_form>>(host, files),
        route<&Api::house_cards, on_queue<Queue::general, print_house_cards>>(host, files),
        route<&Api::house_sheet, on_queue<Queue::general, print_house_sheet>>(host, files),
    };
    return routes;
}

}  // namespace astragal

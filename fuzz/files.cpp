// The targets for files.

#include <filesystem>

#include "armies/cards.hpp"
#include "armies/drafts.hpp"
#include "armies/import.hpp"
#include "armies/spreadsheet.hpp"
#include "armies/uses.hpp"
#include "engine/wire/army_lists.hpp"
#include "formats/sheet_html.hpp"
#include "formats/toml.hpp"
#include "fuzz/subjects.hpp"
#include "fuzz/targets.hpp"
#include "platform/read_file.hpp"
#include "session/loading.hpp"

namespace astragal::fuzz {
namespace {

void take_save(std::string_view input) {
    const LoadedSave loaded = load_save({"save", std::string(input)});
    const Game& game = loaded.session.game();
    if (const auto side = game.side_to_act()) std::ignore = game.prompt(*side);
    // Another version's position opens even where today's rules would not have allowed it.
    const SaveHeader header = decode_header(split(input, "\n").front());
    if (header.version != loaded.session.header().version && game.fault()) return;
    require_sound(game);
    if (!loaded.session.is_umpired()) play_a_little(game);
}

/// The lines of a save of another version are believed, not played again.
Seeds save_seeds() {
    Seeds seeds;
    for (const Opening& opening : openings()) {
        Session session(copy_of(opening), {{PlayerKind::drill, PlayerKind::drill}}, 1);
        SaveHeader header = session.header();
        std::string lines;
        session.keep_in(lines);
        for (int line = 0; line < 20 && session.seat_to_act(); ++line) {
            const std::size_t seat = *session.seat_to_act();
            session.submit(
                seat, session.is_umpired() ? session.game().parse("next") : session.decision(seat));
        }
        seeds.push_back(encode(header) + lines);
        ++header.version;
        seeds.push_back(encode(header) + lines);
    }
    return seeds;
}

void take_scenario(std::string_view input) {
    const Source file{"scenario", std::string(input)};
    const bool is_sound = check_scenario(scenario_to_edit(file)).problems.empty();
    if (!is_sound) refuse("the editor finds a problem");
    const Opening opening = open_scenario(file);
    require_sound(*opening.game);
    play_a_little(*opening.game);
    require_sound(*open_scenario(file, std::nullopt, Venue::table).game);
}

/// Every unit gets a club's rule, with an effect on each roll.
Tree with_own_rule(Tree scenario, const Rulebook& book) {
    Tree::List effects;
    for (const RollTerm& roll : book.rules().special_rules().vocabulary().rolls) {
        if (effects.size() == most_effects) break;
        effects.push_back(
            table_of({{"on", roll.term.name}, {roll.added.empty() ? "rerolls" : "add", 1}}));
    }
    const Tree rule = table_of({{"text", "Ours."}, {"points", 2}, {"effects", effects}});
    Tree house = table_of({{"special-rules", table_of({{"falx", rule}})}});
    if (const Tree* troops = book.data().find("troops"))
        house.set("troops", table_of({{"guard", table_of({{"like", troops->keys().front()}})}}));
    scenario.set("house", std::move(house));
    for (Tree& side : std::get<Tree::List>(scenario.find("sides")->value)) {
        for (Tree& unit : std::get<Tree::List>(side.find("units")->value))
            unit.set("rules", to_tree(std::array{std::string("falx")}));
    }
    return scenario;
}

Seeds scenario_seeds() {
    Seeds seeds;
    for (const ShippedScenario& scenario : shipped_scenarios())
        seeds.push_back(shipped_source(scenario.path).text);
    for (const Rulebook& book : rulebooks()) {
        Tree scenario = starter_scenario(book);
        seeds.push_back(file_text(book.set(), scenario));
        seeds.push_back(file_text(book.set(), with_own_rule(scenario, book)));
        scenario.set("house", book.data());
        seeds.push_back(file_text(book.set(), scenario));
    }
    return seeds;
}

/// Each as it is shipped, and with its picks written out in full.
std::vector<std::string> shipped_list_texts(const Rulebook& book) {
    std::vector<std::string> texts;
    for (const ShippedScenario& list : shipped_lists()) {
        if (!list.path.starts_with(book.set().name)) continue;
        texts.push_back(shipped_source(list.path).text);
        texts.push_back(import_army({"list.toml", texts.back()}).toml);
    }
    return texts;
}

/// The builder must answer for any army that names its rules, however wrong the rest is.
void build_with(std::string_view input) try {
    Tree draft = parse_toml({"draft", std::string(input)});
    Tree heading = draft;
    if (take_heading(heading) == nullptr) return;
    try {
        std::ignore = wire_check(check_army(std::move(draft), std::nullopt));
    } catch (const InputError& refusal) {
        throw std::logic_error(fmt::format("the builder gets no answer: {}", refusal.what()));
    }
} catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it may be a list of another kind
}

void take_import(std::string_view input) {
    Rulebook book = picked(rulebooks(), input);
    build_with(input);
    const Imported imported =
        import_army({"list", std::string(input), std::string(book.set().name)});
    ListedArmy army;
    try {
        const ArmyFile file = army_in({"army", imported.toml});
        book = rulebook_with(book.set(), {&file, 1});
        if (read_army_or_list(file, book).units.empty()) return;
        army = muster_army(file, book);
    } catch (const InputError& refusal) {
        throw std::logic_error(fmt::format("the army does not open again: {}", refusal.what()));
    }
    std::ignore = cards_html(book, army_cards(army, book));
    if (army.units.size() > 30) return;
    require_sound(*book.rules().set_up(quick_battle({{army, army}}, book, 1).scenario));
}

Seeds import_seeds() {
    Seeds seeds;
    for (std::size_t index = 0; const Rulebook& book : rulebooks()) {
        const std::string sheet = spreadsheet_template(*book.rules().quartermaster());
        seeds.push_back(picking(index, sheet));
        seeds.push_back(picking(index, sheet + "Extra for pikes without bows\nLeft wing\n"));
        seeds.push_back(
            picking(index, import_army({"list", sheet, std::string(book.set().name)}).toml));
        if (book.set().name == "hail-caesar") {
            for (const auto& file : std::filesystem::directory_iterator(ASTRAGAL_LISTS))
                seeds.push_back(picking(index, read_file(file.path()).text));
        }
        for (const std::string& list : shipped_list_texts(book))
            seeds.push_back(picking(index, list));
        ++index;
    }
    return seeds;
}

}  // namespace

const Target saves_target{"saves", take_save, save_seeds};
const Target scenarios_target{"scenarios", take_scenario, scenario_seeds};
const Target imports_target{"imports", take_import, import_seeds};

}  // namespace astragal::fuzz

#include "rules/age_of_magic/screen/game_master.hpp"

#include "game/duty.hpp"
#include "game/table_play.hpp"
#include "rules/age_of_magic/actions/risk.hpp"
#include "rules/age_of_magic/screen/due_rolls.hpp"
#include "rules/age_of_magic/screen/turn.hpp"
#include "rules/age_of_magic/table/corrections.hpp"
#include "rules/age_of_magic/table/scoresheet.hpp"

namespace astragal::age_of_magic {
namespace {

/// AM-28: the game master makes the roll that is due, with a modifier of his own.
struct ModifiedRoll {
    static constexpr auto verb = "roll";
    static constexpr auto title = "Roll with a modifier";

    Terms terms{};
    Terms enemys{};

    [[nodiscard]] static bool applies(const Battle& battle) { return !battle.record.rolls.empty(); }

    void describe(FactList& facts, const Battle& battle) {
        const DueRoll& due = battle.record.rolls.front();
        const bool is_evasion = due.kind == DueRoll::Kind::evasion;
        describe_risk(facts, terms.risk, battle.rules());
        describe_modifier(facts, terms.umpire, battle.names().handle(due.unit));
        if (!due.is_opposed()) return;
        FactList other = facts.under(battle.names().handle(due.enemy));
        // By then the charger has chosen.
        if (!is_evasion) describe_risk(other, enemys.risk, battle.rules());
        describe_modifier(other, enemys.umpire, is_evasion ? "attacker" : "defender");
    }
    void resolve(const Scene& scene) const { make_next_roll(scene, terms, enemys); }
    [[nodiscard]] ModifiedRoll for_odds() const { return *this; }
};

constexpr auto edits = duties_of<Scoresheet, ModifiedRoll, ConditionsEdit, UnitEdit>;
using Editing = TablePlay<Scoresheet, edits>;

}  // namespace

std::optional<Ruling> parse_edit(const Battle& battle, std::string_view text) {
    const std::vector<std::string_view> words = split(text);
    const auto is_named = [&](const auto& edit) { return same_name(words.front(), edit.name); };
    if (words.empty() || std::ranges::none_of(edits, is_named)) return std::nullopt;
    return Editing::parse({battle}, text);
}

std::string spell_edit(const Battle& battle, const Ruling& edit) {
    return Editing::spell({battle}, edit);
}

void take_edit(WholeBattle& whole, const Ruling& edit, Dice& dice, Log& log) {
    if (whole.progress().over) refuse("the battle is over");
    Scoresheet sheet{whole.battle};
    Editing::obey(sheet, Side::first, edit, dice, log);
    whole.battle.record = std::move(sheet.record);
    play_on(whole, dice, log);
}

std::vector<Task> edits_of(const WholeBattle& whole, Picked units) {
    if (whole.progress().over) return {};
    return Editing::tasks({whole.battle}, units);
}

std::vector<Forecast> forecast_edit(const Battle& battle, const Ruling& edit) {
    if (edits.at(edit.duty).forecast == nullptr) return {};
    return Editing::forecast({battle}, Side::first, edit);
}

void add_edit_usages(Prompt& prompt) {
    if (prompt.gamble)
        prompt.usages.push_back(
            umpire_usage(ModifiedRoll::verb, 0,
                         "as game master, make this roll, as in risk=3 modifier=-2 reason=mud"));
    prompt.usages.push_back(
        umpire_usage(ConditionsEdit::verb, 0, "as game master, set the visibility or wind"));
    prompt.usages.push_back(umpire_usage(
        UnitEdit::verb, 1, "as game master, change a unit or its leader, as in men=400 tactics=6"));
}

}  // namespace astragal::age_of_magic

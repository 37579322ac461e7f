#include "rules/age_of_magic/screen/game_master.hpp"

#include "game/duty.hpp"
#include "game/table_play.hpp"
#include "rules/age_of_magic/screen/turn.hpp"
#include "rules/age_of_magic/table/corrections.hpp"
#include "rules/age_of_magic/table/scoresheet.hpp"

namespace astragal::age_of_magic {
namespace {

constexpr auto edits = duties_of<Scoresheet, ConditionsEdit, UnitEdit>;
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

void add_edit_usages(Prompt& prompt) {
    prompt.usages.push_back(
        umpire_usage(ConditionsEdit::verb, 0, "as game master, set the visibility or wind"));
    prompt.usages.push_back(umpire_usage(
        UnitEdit::verb, 1, "as game master, change a unit or its leader, as in men=400 tactics=6"));
}

}  // namespace astragal::age_of_magic

#include "rules/classical_hack/actions/morale.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

std::string with_sign(int value) {
    return value == 0 ? "" : fmt::format("{:+}", value);
}

PrintedCard card(std::string title, std::initializer_list<int> numbers) {
    PrintedCard printed{std::move(title), {}};
    for (const int number : numbers) printed.rules.push_back(ch(number));
    return printed;
}

Table weapons_table(const RuleData& rules) {
    Table table{"Weapons (the factors of bows and slings are house)",
                {"Weapon", "Range", "Factor"}};
    for (std::size_t each = 0; const std::string& name : names_of<Weapon>()) {
        const WeaponData& weapon = rules.of(static_cast<Weapon>(each++));
        table.rows.push_back({name, weapon.range.text(), std::to_string(weapon.factor)});
    }
    table.rows.push_back(
        {"a tower's battery", rules.shooting.battery_range.text(), "by its weight"});
    return table;
}

Table shooting_table(const ShootingData& data) {
    return {
        fmt::format("Shooting (at most {} casualties)", data.most_casualties.value),
        {"Stationary", "Ball", "Shieldless", "Hard cover", "Soft cover", "Fenders", "Missile men"},
        {{with_sign(data.stationary), with_sign(data.ball), with_sign(data.shieldless),
          with_sign(data.hard_cover), with_sign(data.soft_cover), with_sign(data.fenders),
          with_sign(data.missile_men)}}};
}

Table melee_table(const RuleData& rules) {
    Table table{"Melee",
                {"Army", "Factor", "Defending", "Enemy shieldless", "Enemy disordered",
                 "Hoplites charging", "Others charging", "Alexander"}};
    for (const auto& [key, data] : rules.nations) {
        table.rows.push_back({key, std::to_string(data.melee), with_sign(data.defending),
                              with_sign(data.enemy_shieldless), with_sign(data.enemy_disordered),
                              with_sign(data.hoplites_charging), with_sign(data.others_charging),
                              with_sign(data.alexander)});
    }
    return table;
}

Table morale_table(const RuleData& rules) {
    const MoraleData& data = rules.morale;
    std::string others;
    for (const auto& [key, nation] : std::span(rules.nations).subspan(index_of(Army::persian) + 1))
        others += fmt::format(", {} {}", nation.name, nation.morale.value);
    return {fmt::format(
                "Morale ({}d{}, house): Macedonians {}, Persians {}{}; light, medium and heavy "
                "engines {}, {} and {}",
                data.dice.value, data.die.value, rules.macedonian.morale.value,
                rules.persian.morale.value, others, morale_of_engine(Weight::light, rules),
                morale_of_engine(Weight::medium, rules), morale_of_engine(Weight::heavy, rules)),
            {"Friends charging", "Enemy routing", "Commander", "Winning", "Losing", "Disordered",
             "Routed", "Each lost", "Each friend routing"},
            {{with_sign(data.friends_charging), with_sign(data.enemy_routing),
              with_sign(data.commander), with_sign(data.winning), with_sign(data.losing),
              with_sign(data.disordered), with_sign(data.routed), with_sign(data.each_lost),
              with_sign(data.each_rout)}}};
}

Table tries_table(const RuleData& rules) {
    Table table{"Hard targets (d10)", {"Try"}, {{"Destroys on"}}};
    for (int previous = 0; previous < rules.hazards.first_try; ++previous) {
        table.headings.push_back(std::to_string(previous + 1));
        table.rows.front().push_back(fmt::format("{}+", rules.score_after(previous)));
    }
    return table;
}

Table moves_table(const MovementData& data) {
    return {fmt::format("Moves (house); a charge adds a d{}", data.charge_die.value),
            {"Close", "Loose", "Open", "Mounted", "Warship", "Barge", "Engine", "Laden"},
            {{data.close.text(), data.loose.text(), data.open.text(), data.mounted.text(),
              data.warship.text(), data.barge.text(), fmt::format("d{}", data.push_die.value),
              fmt::format("{}%", data.laden_percent.value)}}};
}

/// For the types that have special rules. The tables say all that there is of the rest.
Deck troop_cards(const RuleData& rules) {
    Deck deck{"Troop types", {}};
    for (const auto& [key, troop] : rules.troops) {
        if (!troop.rules.empty())
            deck.cards.push_back({troop.name, rules.specials.cited_by(troop.rules)});
    }
    return deck;
}

}  // namespace

Sheet sheet_of(const RuleData& rules) {
    const Deck phases{"Phase cards",
                      {card("A. Charges", {1, 29, 42}), card("B. Shooting", {4, 9, 21, 28, 44}),
                       card("C. Movement", {2, 23, 24, 27, 31, 33}),
                       card("D. Melee", {12, 19, 20, 25, 26, 30, 32, 34}),
                       card("Morale, and E. Recovery", {15, 16, 17, 18, 43}),
                       card("The race", {35, 36, 37, 45})}};
    std::vector decks{phases};
    if (Deck troops = troop_cards(rules); !troops.cards.empty()) decks.push_back(std::move(troops));
    return {std::move(decks),
            {moves_table(rules.movement), weapons_table(rules), shooting_table(rules.shooting),
             melee_table(rules), morale_table(rules), tries_table(rules)}};
}

}  // namespace astragal::classical_hack

#include <fmt/ranges.h>

#include "field/line_of_battle.hpp"
#include "rules/successors/model/roster_picture.hpp"
#include "rules/successors/model/troop_facts.hpp"
#include "rules/successors/setup/entries.hpp"
#include "rules/successors/setup/list_words.hpp"
#include "rules/successors/setup/postings.hpp"
#include "rules/successors/setup/price.hpp"
#include "rules/successors/setup/remnants.hpp"
#include "rules/successors/setup/setup.hpp"

namespace astragal::successors {
namespace {

void show_hurt(const Enlistment& units, Tree& values) {
    const Muster& muster = units.muster;
    if (const int lost = units.hurt() / muster.troop->wounds; lost > 0)
        values.set("lost", to_tree(lost));
    if (const int wounds = units.hurt() % muster.troop->wounds; wounds > 0)
        values.set("wounds-taken", to_tree(wounds));
}

class SuccessorsQuartermaster final : public Quartermaster {
public:
    explicit SuccessorsQuartermaster(std::shared_ptr<const RuleData> rules)
        : rules_(std::move(rules)) {}

    [[nodiscard]] astragal::Form scenario_form() const override {
        return form_of<ScenarioFile<SideEntry>>()
            .offer("table.areas.ground", names_in(open_country))
            .offer("sides.units.troop", names_in(rules_->troops))
            .offer("sides.units.rules", rules_->specials.keys());
    }
    [[nodiscard]] astragal::Form unit_form() const override {
        return form_of<ListedUnit>()
            .offer("troop", names_in(rules_->troops))
            .offer("rules", rules_->specials.keys());
    }

    [[nodiscard]] NamedList<std::string> synonyms() const override {
        return {{"special", "rules"},
                {"specials", "rules"},
                {"special-rules", "rules"},
                {"casualties", "lost"}};
    }

    [[nodiscard]] Tree::List example() const override {
        const auto unit = [](const char* name, const char* troop, int figures) {
            return table_of({{"name", name}, {"troop", troop}, {"figures", figures}});
        };
        return {unit("Silver shields", "phalangites-1", 32), unit("Mercenaries", "hoplites", 16),
                unit("Cretans", "psiloi-bow", 8), unit("Companions", "heavy-cavalry", 8),
                unit("Tarentines", "light-cavalry-javelin", 6)};
    }

    [[nodiscard]] bool lists_commanders() const override { return true; }
    [[nodiscard]] std::vector<ListedCommander> commanders_of(const Tree& side) const override {
        return commanders_in(side, *rules_);
    }
    [[nodiscard]] Price price_of(const ListedCommander& /*commander*/) const override {
        Price price;
        price.add("commander", rules_->commanders.points);
        return price;
    }

    Notes interpret(Tree& unit, std::string_view /*description*/) const override {
        return read_list_words(unit, *rules_);
    }

    [[nodiscard]] Tree typed_values(const Tree& tree) const override {
        const auto entry = from_tree<ListedUnit>(tree);
        const Troop& type =
            rules_->troops[choose_name("troop type", entry.troop, names_in(rules_->troops))].second;
        const Troop troop = with_own_values(type, entry, type.name, *rules_);
        return table_of({{"rules", rules_->specials.keys_in(troop.rules)},
                         {"front-armour", troop.armour.front},
                         {"rear-armour", troop.armour.rear},
                         {"move", troop.move},
                         {"limbered-move", troop.limbered_move},
                         {"shock", troop.traits.has(Trait::shock)},
                         {"missile", troop.missile},
                         {"range", troop.weapon.range},
                         {"least-range", troop.weapon.least},
                         {"woods-range", troop.weapon.in_woods},
                         {"kills-on", troop.weapon.kills_on},
                         {"shooting-ranks", troop.shooting_ranks},
                         {"starting-ranks", troop.starting_ranks},
                         {"wounds-each", troop.wounds},
                         {"crew", troop.crew},
                         {"figure-value", troop.value}});
    }

    [[nodiscard]] Recruit inspect(const Tree& tree) const override {
        const auto entry = from_tree<ListedUnit>(tree);
        const Enlistment units = enlistment_of(entry, Side::first, *rules_);
        const Muster& muster = units.muster;
        const bool in_column = units.formation == Formation::column;
        const Base base =
            base_of(Fighter{.name = units.name,
                            .troop = muster.troop.get(),
                            .figures = muster.figures_brought(),
                            .front = in_column ? muster.troop->column_front.value : muster.front,
                            .in_column = in_column},
                    {});
        Tree values = table_of({{"troop", rules_->key_of(*muster.troop)},
                                {"figures", muster.figures * (units.interval ? 3 : 1)},
                                {"front", muster.front * (units.interval ? 3 : 1)},
                                {"formation", units.formation},
                                {"divisions", units.interval.has_value()}});
        show_own_values(entry, *muster.troop, *rules_, values);
        std::vector<RuleId> explained = rules_->specials.cited_by(muster.troop->rules);
        if (units.hurt() > 0) {
            show_hurt(units, values);
            explained.push_back(su(54));
        }
        return {.name = units.name,
                .emblem = emblem_of(*muster.troop),
                .width = Inches::of(2 * base.half_width) + units.interval.value_or(0_in) * 2,
                .depth = Inches::of(2 * base.half_depth),
                .values = std::move(values),
                .arguments = arguments_for(muster, every_aspect, *rules_),
                .rules = std::move(explained),
                .listing = static_cast<const Listing&>(entry),
                .price = successors::price_of(units, *rules_)};
    }

    [[nodiscard]] Duel duel() const override { return {"fight"}; }

    /// A shot's target is counted in the hits that would finish it.
    [[nodiscard]] std::vector<std::string> cast(const Recruit& unit, std::string_view role,
                                                Side side) const override {
        const Muster muster =
            enlistment_of(from_tree<ListedUnit>(unit.entry), side, *rules_).muster;
        const bool is_led = unit.values.find("commander") != nullptr;
        if (role == "unit") return cast_for_tests(muster, is_led);
        if (role != "target") {
            std::vector<std::string> arguments = Quartermaster::cast(unit, role, side);
            if (is_led) arguments.push_back(fmt::format("{}.commander=true", role));
            return arguments;
        }
        std::vector<std::string> arguments = arguments_for(*muster.troop, every_aspect, *rules_);
        arguments.push_back(fmt::format(".figures={}", muster.strength_brought()));
        for (std::string& argument : arguments) argument.insert(0, role);
        return arguments;
    }

    [[nodiscard]] QuickBattle draw_up(const PerSide<ListedArmy>& armies,
                                      RandomStream& random) const override {
        PerSide<ListedArmy> led = armies;
        Notes notes;
        PerSide<Tree> sides;
        PerSide<std::vector<Wing>> wings;
        for (const Side side : both_sides) {
            sides[side] = table_of({{"name", armies[side].name}});
            std::ranges::move(post_commanders(led[side], *rules_), std::back_inserter(notes));
            wings[side] = horse_on_the_wings(all_of(led[side]));
        }
        return {pitched_battle(title_for(armies), sides, wings, random), std::move(notes)};
    }

    [[nodiscard]] Remnants remnants(const Aftermath& battle) const override {
        return remnants_of(battle, *rules_);
    }

private:
    /// Unless it starts hurt, its losses are for the user to give, with the figures that they
    /// leave.
    [[nodiscard]] std::vector<std::string> cast_for_tests(const Muster& muster, bool is_led) const {
        const Troop& troop = *muster.troop;
        std::vector arguments{fmt::format("commander={}", is_led)};
        for (const char* test : {"morale", "rally"}) {
            if (muster.hurt == 0) break;
            arguments.push_back(fmt::format("{}:figures={}", test, muster.strength_brought()));
            arguments.push_back(fmt::format("{}:lost={}", test, muster.hurt));
        }
        if (!troop.rules.empty()) {
            arguments.push_back(
                fmt::format("rules={}", fmt::join(rules_->specials.keys_in(troop.rules), ",")));
        }
        return arguments;
    }

    std::shared_ptr<const RuleData> rules_;
};

}  // namespace

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules) {
    return std::make_shared<SuccessorsQuartermaster>(std::move(rules));
}

}  // namespace astragal::successors

#include <fmt/ranges.h>

#include "base/names.hpp"
#include "game/listed_rules.hpp"
#include "game/wording.hpp"
#include "rules/marnon/model/picture.hpp"
#include "rules/marnon/model/plan.hpp"
#include "rules/marnon/setup/entries.hpp"
#include "rules/marnon/setup/price.hpp"
#include "rules/marnon/setup/remnants.hpp"
#include "rules/marnon/setup/setup.hpp"

namespace astragal::marnon {
namespace {

/// The value that the words of `text` stand for. Those that say what a unit is come first.
std::optional<std::string> meaning_of(const std::string& text,
                                      const NamedList<std::string>& meanings) {
    const Wording wording(text);
    const bool is_on_foot = wording.says("dismounted unmounted on-foot");
    for (const Wording& words : {wording.head(), wording}) {
        for (const auto& [value, phrases] : meanings) {
            // Foot with bows are archers, wherever their name has the bows.
            if (value == "horse" ? words.says(phrases) && !is_on_foot
                                 : words.says(phrases) || wording.says(phrases))
                return value;
        }
    }
    return is_on_foot ? std::optional("foot") : std::nullopt;
}

class MarnonQuartermaster final : public Quartermaster {
public:
    explicit MarnonQuartermaster(std::shared_ptr<const RuleData> rules)
        : rules_(std::move(rules)) {}

    [[nodiscard]] Form scenario_form() const override {
        return form_of<SiegeFile>()
            .offer("table.areas.ground", names_in(castle_grounds))
            .offer("sides.units.rules", rules_->specials.keys());
    }
    [[nodiscard]] Form unit_form() const override {
        return form_of<ListedUnit>().offer("rules", rules_->specials.keys());
    }

    [[nodiscard]] NamedList<std::string> synonyms() const override {
        return {{"armor", "armour"},    {"type", "arms"},           {"troop", "arms"},
                {"troop-type", "arms"}, {"men", "figures"},         {"special", "rules"},
                {"specials", "rules"},  {"special-rules", "rules"}, {"casualties", "lost"}};
    }

    [[nodiscard]] Tree::List example() const override {
        const auto unit = [](const char* name, int figures, Armour armour, Arms arms) {
            return table_of(
                {{"name", name}, {"figures", figures}, {"armour", armour}, {"arms", arms}});
        };
        Tree knights = unit("Knights", 8, Armour::full, Arms::foot);
        knights.set("commander", {true});
        return {knights, unit("Men-at-arms", 16, Armour::half, Arms::foot),
                unit("Archers", 8, Armour::unarmoured, Arms::archers),
                unit("Levy", 12, Armour::unarmoured, Arms::foot)};
    }

    Notes interpret(Tree& unit, std::string_view /*description*/) const override {
        static const NamedList<std::string> arms{
            {"horse", "horse horsemen mounted cavalry"},
            {"archers", "archers archer bow bows bowmen longbowmen crossbows crossbowmen"},
            {"foot", "foot infantry"}};
        sort_listed_rules(unit, rules_->specials);
        if (const Tree* armour = unit.find("armour")) {
            if (has_word(armour->text(), "none no unarmored unarmoured", "-,()"))
                unit.set("armour", to_tree(Armour::unarmoured));
        }
        const Tree* stated = unit.find("arms");
        const Tree* source = stated != nullptr ? stated : unit.find("name");
        if (source == nullptr) return {};
        const std::string given = source->text();
        const auto meant = meaning_of(given, arms);
        if (!meant) return {};
        const bool is_plain = stated != nullptr && same_name(given, *meant);
        unit.set("arms", {*meant});
        return is_plain ? Notes{}
                        : Notes{fmt::format("{} is read as {}.", in_quotes(given), *meant)};
    }

    [[nodiscard]] Recruit inspect(const Tree& tree) const override {
        const auto entry = from_tree<ListedUnit>(tree);
        const Muster muster = entry.muster(Side::first);
        const int figures = muster.figures_brought();
        const int files = files_in_the_open(figures);
        const int ranks = (figures + files - 1) / files;
        const SpecialSet held = rules_->specials.set_of(entry.rules);
        Recruit unit{
            .name = entry.name,
            .emblem = emblem_of(muster),
            .width = 1_in * files,
            .depth = depth_of_rank(muster.arms) * ranks,
            .values = table_of({{"figures", muster.figures},
                                {"armour", muster.armour},
                                {"arms", muster.arms},
                                {"commander", muster.has_commander}}),
            .arguments = {fmt::format(".figures={}", figures), ".armour=" + name_of(muster.armour)},
            .rules = rules_->specials.cited_by(held),
            .listing = static_cast<const Listing&>(entry),
            .price = marnon::price_of(entry, *rules_)};
        if (muster.arms != Arms::foot) unit.arguments.push_back(".arms=" + name_of(muster.arms));
        if (muster.lost > 0) {
            unit.values.set("lost", to_tree(muster.lost));
            unit.rules.push_back(ma(47));
        }
        if (held.empty()) return unit;
        const std::vector<std::string> keys = rules_->specials.keys_in(held);
        unit.values.set("rules", to_tree(keys));
        unit.arguments.push_back(fmt::format(".rules={}", fmt::join(keys, ",")));
        return unit;
    }

    /// Some procedures take a unit's figures or armour under no role.
    [[nodiscard]] std::vector<std::string> cast(const Recruit& unit, std::string_view role,
                                                Side side) const override {
        std::vector<std::string> arguments = Quartermaster::cast(unit, role, side);
        const Muster muster = from_tree<ListedUnit>(unit.entry).muster(side);
        const auto give_figures = [&](const char* parameter) {
            arguments.push_back(fmt::format("{}={}", parameter, muster.figures_brought()));
        };
        if (role == "shooter" && muster.arms == Arms::archers) give_figures("shoot:figures");
        if (role == "target") {
            arguments.push_back("shoot:armour=" + name_of(muster.armour));
            give_figures("shoot:targets");
        }
        if (role == "unit") {
            give_figures("build:men");
            give_figures("mine:men");
        }
        return arguments;
    }

    [[nodiscard]] QuickBattle draw_up(const PerSide<ListedArmy>& armies,
                                      RandomStream& random) const override {
        return {quick_siege(armies, random), {}};
    }

    [[nodiscard]] Remnants remnants(const Aftermath& battle) const override {
        return remnants_of(battle);
    }

private:
    std::shared_ptr<const RuleData> rules_;
};

}  // namespace

std::shared_ptr<const Quartermaster> make_quartermaster(std::shared_ptr<const RuleData> rules) {
    return std::make_shared<MarnonQuartermaster>(std::move(rules));
}

}  // namespace astragal::marnon

#include "game/quartermaster.hpp"

#include <fmt/ranges.h>

#include "game/listed_rules.hpp"
#include "rules/age_of_magic/model/party.hpp"
#include "rules/age_of_magic/model/roster_picture.hpp"
#include "rules/age_of_magic/setup/entries.hpp"
#include "rules/age_of_magic/setup/price.hpp"
#include "rules/age_of_magic/setup/remnants.hpp"
#include "rules/age_of_magic/setup/setup.hpp"

namespace astragal::age_of_magic {
namespace {

using Names = std::vector<std::string>;

/// Horse on the wings, and foot from the centre outwards with every fifth unit in reserve. The
/// sides are mirrored, so that like meets like.
Tree::List posted(const ListedArmy& army, Side side) {
    const Post west = side == Side::first ? Post::left : Post::right;
    const Post east = side == Side::first ? Post::right : Post::left;
    const std::array for_horse{east, west};
    const std::array for_foot{Post::centre, west, east, Post::centre, Post::reserve};
    std::size_t horse = 0;
    std::size_t foot = 0;
    Tree::List units;
    for (const Recruit& unit : army.units) {
        const bool rides = from_tree<ListedUnit>(unit.entry).mounted.value_or(false);
        const Post post = rides ? for_horse.at(horse++ % for_horse.size())
                                : for_foot.at(foot++ % for_foot.size());
        units.emplace_back(unit.entry).set("area", to_tree(post));
    }
    return units;
}

class MagicQuartermaster final : public Quartermaster {
public:
    explicit MagicQuartermaster(std::shared_ptr<const RuleData> rules) : rules_(std::move(rules)) {}

    [[nodiscard]] Form scenario_form() const override {
        return form_of<BattleFile>().offer("sides.units.rules", rules_->specials.keys());
    }
    [[nodiscard]] Form unit_form() const override {
        return form_of<ListedUnit>().offer("rules", rules_->specials.keys());
    }

    [[nodiscard]] NamedList<std::string> synonyms() const override {
        return {{"defense", "defence"}, {"figures", "men"},     {"size", "men"},
                {"strength", "men"},    {"formation", "order"}, {"commander", "leader"},
                {"special", "rules"},   {"specials", "rules"},  {"special-rules", "rules"},
                {"casualties", "lost"}};
    }

    [[nodiscard]] Tree::List example() const override {
        const auto unit = [](const char* name, int men, int melee, int defence,
                             const char* leader) {
            return table_of(
                {{"name", name},
                 {"men", men},
                 {"melee", melee},
                 {"defence", defence},
                 {"leader", table_of({{"name", leader}, {"tactics", 4}, {"specialism", 1}})}});
        };
        Tree::List units{unit("Pikemen", 1000, 22, 17, "The Provost"),
                         unit("Bowmen", 400, 13, 11, "The Forester"),
                         unit("Knights", 300, 28, 22, "The Marshal")};
        units[0].set("weapon", to_tree(Weapon::pike));
        units[1].set("missile", to_tree(20));
        units[1].set("order", to_tree(Formation::skirmish));
        units[2].set("mounted", {true});
        units[2].set("weapon", to_tree(Weapon::lance));
        return units;
    }

    /// A special rule that we do not know is kept for the unit's card.
    Notes interpret(Tree& unit, std::string_view /*description*/) const override {
        return sort_listed_rules(unit, rules_->specials);
    }

    [[nodiscard]] Recruit inspect(const Tree& tree) const override {
        const auto entry = from_tree<ListedUnit>(tree);
        const Unit unit = unit_of(entry, {});
        Tree values = table_of({{"men", entry.men},
                                {"melee", unit.melee},
                                {"missile", unit.missile},
                                {"defence", unit.defence},
                                {"quality", unit.quality},
                                {"order", unit.order},
                                {"mounted", unit.is_mounted},
                                {"weapon", unit.weapon},
                                {"morale", unit.morale},
                                {"tiredness", unit.tiredness},
                                {"position", unit.ground},
                                {"tactics", unit.leader.tactics},
                                {"specialism", unit.leader.specialism},
                                {"talent", unit.leader.talent},
                                {"iq", unit.leader.iq}});
        if (entry.leader && entry.leader->name) values.set("leader", {*entry.leader->name});
        const SpecialSet held = rules_->specials.set_of(entry.rules);
        if (!held.empty()) values.set("rules", to_tree(rules_->specials.keys_in(held)));
        std::vector<RuleId> explained = rules_->specials.cited_by(held);
        if (unit.men < unit.size) {
            values.set("lost", to_tree(unit.size - unit.men));
            explained.push_back(am(30));
        }
        return {.name = entry.name,
                .emblem = emblem_of(unit),
                .values = std::move(values),
                .rules = std::move(explained),
                .listing = static_cast<const Listing&>(entry),
                .price = age_of_magic::price_of(entry, *rules_)};
    }

    [[nodiscard]] Duel duel() const override { return {"melee", {{"unit", "target"}}, {"risk=3"}}; }

    /// The procedures give the acting unit's values no role.
    [[nodiscard]] std::vector<std::string> cast(const Recruit& unit, std::string_view role,
                                                Side /*side*/) const override {
        const auto argument = [&](std::string_view parameter, std::string_view key) {
            return fmt::format("{}={}", parameter, unit.values.find(key)->text());
        };
        const auto entry = from_tree<ListedUnit>(unit.entry);
        const Unit start = unit_of(entry, {});
        if (role == "target") {
            Names arguments = for_special_rules(entry, "target.");
            arguments.insert(
                arguments.end(),
                {argument("defence", "defence"), argument("target.order", "order"),
                 fmt::format("target.size={}", start.men), argument("target.quality", "quality")});
            return arguments;
        }
        std::vector arguments{fmt::format("size={}", start.men), argument("melee:value", "melee"),
                              argument("missile:value", "missile")};
        for (const char* key : {"tactics", "specialism", "talent", "iq", "morale", "position",
                                "tiredness", "weapon", "quality"})
            arguments.push_back(argument(key, key));
        const Leader& leader = start.leader;
        arguments.push_back(fmt::format("rally:basic={}", leader.in_a_rally()));
        arguments.push_back(fmt::format("contest:{}.basic={}", role, leader.in_a_chase()));
        for (const std::string& prefix : {std::string(), fmt::format("contest:{}.", role)})
            std::ranges::move(for_special_rules(entry, prefix), std::back_inserter(arguments));
        return arguments;
    }

    [[nodiscard]] QuickBattle draw_up(const PerSide<ListedArmy>& armies,
                                      RandomStream& /*random*/) const override {
        Tree::List sides;
        for (const Side side : both_sides)
            sides.push_back(
                table_of({{"name", armies[side].name}, {"units", posted(armies[side], side)}}));
        return {table_of({{"title", title_for(armies)}, {"sides", sides}}), {}};
    }

    [[nodiscard]] Remnants remnants(const Aftermath& battle) const override {
        return remnants_of(battle);
    }

private:
    /// Its rules, and the conditions that hold for it, as arguments.
    [[nodiscard]] Names for_special_rules(const ListedUnit& entry, std::string_view prefix) const {
        Names arguments;
        for (const std::string& condition : names_in(state_of(unit_of(entry, {}))))
            arguments.push_back(fmt::format("{}{}=true", prefix, condition));
        const Names keys = rules_->specials.keys_in(rules_->specials.set_of(entry.rules));
        if (!keys.empty())
            arguments.push_back(fmt::format("{}rules={}", prefix, fmt::join(keys, ",")));
        return arguments;
    }

    std::shared_ptr<const RuleData> rules_;
};

}  // namespace

std::shared_ptr<const Quartermaster> quartermaster_of(
    const std::shared_ptr<const RuleData>& rules) {
    return std::make_shared<MagicQuartermaster>(rules);
}

}  // namespace astragal::age_of_magic

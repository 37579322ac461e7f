#include "rules/hail_caesar/model/roster_picture.hpp"
#include "rules/hail_caesar/setup/entries.hpp"
#include "rules/hail_caesar/setup/price.hpp"
#include "rules/hail_caesar/setup/remnants.hpp"
#include "rules/hail_caesar/setup/setup.hpp"

namespace astragal::hail_caesar {
namespace {

class HailCaesarQuartermaster final : public Quartermaster {
public:
    explicit HailCaesarQuartermaster(std::shared_ptr<const RuleData> rules)
        : rules_(std::move(rules)) {}

    [[nodiscard]] astragal::Form scenario_form() const override {
        return form_of<ScenarioFile<SideEntry>>()
            .offer("table.areas.ground", names_in(open_country))
            .offer("sides.units.troop", names_in(rules_->troops))
            .offer("sides.units.rules", rules_->specials.keys())
            .offer("sides.units.save", saves());
    }
    [[nodiscard]] astragal::Form unit_form() const override {
        return form_of<ListedUnit>()
            .offer("troop", names_in(rules_->troops))
            .offer("rules", rules_->specials.keys())
            .offer("save", saves());
    }

    [[nodiscard]] NamedList<std::string> synonyms() const override {
        return {{"sustain", "sustained"},   {"sust", "sustained"},   {"short", "short-range"},
                {"long", "long-range"},     {"morale", "save"},      {"morale-save", "save"},
                {"stam", "stamina"},        {"special", "rules"},    {"specials", "rules"},
                {"special-rules", "rules"}, {"brigade", "division"}, {"hurt", "casualties"}};
    }

    [[nodiscard]] Tree::List example() const override {
        const auto unit = [](const char* name, const char* troop) {
            return table_of({{"name", name}, {"troop", troop}});
        };
        Tree veterans = unit("Veterans", "legionaries");
        veterans.set("clash", to_tree(8));
        veterans.set("rules", to_tree(std::vector<std::string>{"pilum", "drilled", "elite"}));
        return {veterans, unit("Recruits", "legionaries"), unit("Auxiliaries", "medium-infantry"),
                unit("Archers", "archers"), unit("Horse", "medium-cavalry")};
    }

    [[nodiscard]] bool lists_commanders() const override { return true; }
    [[nodiscard]] std::vector<ListedCommander> commanders_of(const Tree& side) const override {
        std::vector<ListedCommander> commanders;
        const auto army = from_tree<SideEntry>(side);
        if (army.general)
            commanders.push_back({army.general->title(), army.general->leadership, std::nullopt,
                                  true, army.general->points, army.general->unenforced});
        for (const DivisionEntry& division : army.divisions) {
            commanders.push_back({division.commander.value_or(division.name + " commander"),
                                  division.leadership, division.name, commanders.empty(),
                                  division.points, division.unenforced});
        }
        return commanders;
    }

    Notes interpret(Tree& unit, std::string_view description) const override {
        return read_list_words(unit, description, *rules_);
    }

    void take_up_unenforced(Tree& unit) const override { take_up_list_words(unit, *rules_); }
    [[nodiscard]] Price price_of(const ListedCommander& commander) const override {
        return hail_caesar::price_of(commander, *rules_);
    }

    [[nodiscard]] Tree typed_values(const Tree& tree) const override {
        const Profile profile = fighter_for(from_tree<ListedUnit>(tree), *rules_).profile;
        return table_of({{"size", profile.size},
                         {"clash", profile.clash},
                         {"sustained", profile.sustained},
                         {"short-range", profile.short_range},
                         {"long-range", profile.long_range},
                         {"save", profile.save.text()},
                         {"stamina", profile.stamina},
                         {"missile", profile.missile},
                         {"rules", rules_->specials.keys_in(profile.rules)}});
    }

    [[nodiscard]] Recruit inspect(const Tree& tree) const override {
        const auto entry = from_tree<ListedUnit>(tree);
        const Fighter unit = fighter_for(entry, *rules_);
        const Profile& profile = unit.profile;
        const Base base = base_of(profile, unit.formation, {}, *rules_);
        Tree values = table_of({{"troop", rules_->troops[profile.type].first},
                                {"size", profile.size},
                                {"clash", profile.clash},
                                {"sustained", profile.sustained},
                                {"short", profile.short_range.support},
                                {"short-shooting", profile.short_range.shooting},
                                {"long", profile.long_range},
                                {"save", profile.save.text()},
                                {"stamina", profile.stamina},
                                {"missile", profile.missile},
                                {"rules", rules_->specials.keys_in(profile.rules)}});
        std::vector<RuleId> explained = rules_on_card(profile, *rules_);
        if (unit.casualties > 0) {
            values.set("casualties", to_tree(unit.casualties));
            explained.push_back(hc(78));
        }
        if (entry.division) values.set("division", {*entry.division});
        return {.name = unit.name,
                .emblem = emblem_of(profile),
                .width = Inches::of(2 * base.half_width),
                .depth = Inches::of(2 * base.half_depth),
                .values = std::move(values),
                .arguments = arguments_for(unit, *rules_),
                .rules = std::move(explained),
                .listing = static_cast<const Listing&>(entry),
                .price = hail_caesar::price_of(profile, *rules_)};
    }

    [[nodiscard]] Duel duel() const override { return {"fight"}; }

    [[nodiscard]] QuickBattle draw_up(const PerSide<ListedArmy>& armies,
                                      RandomStream& random) const override {
        return quick_battle(armies, random);
    }

    [[nodiscard]] Remnants remnants(const astragal::Aftermath& battle) const override {
        return remnants_of(battle, *rules_);
    }

private:
    static std::vector<std::string> saves() { return {"none", "6+", "5+", "4+", "3+", "2+"}; }

    std::shared_ptr<const RuleData> rules_;
};

}  // namespace

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules) {
    return std::make_shared<HailCaesarQuartermaster>(std::move(rules));
}

}  // namespace astragal::hail_caesar

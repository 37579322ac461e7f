#include "rules/classical_hack/model/roster_picture.hpp"
#include "rules/classical_hack/setup/contenders.hpp"
#include "rules/classical_hack/setup/entries.hpp"
#include "rules/classical_hack/setup/price.hpp"
#include "rules/classical_hack/setup/remnants.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

void add_own_values(Tree& values, const ListedUnit& entry, const Muster& muster,
                    const RuleData& rules) {
    if (muster.army) values.set("army", {rules.key_of(*muster.army)});
    if (entry.order) values.set("order", to_tree(entry.order));
    if (entry.weapon) values.set("weapon", to_tree(entry.weapon));
    if (entry.traits) values.set("traits", to_tree(entry.traits));
    if (entry.holds) values.set("holds", to_tree(entry.holds));
    if (!muster.rules().empty())
        values.set("rules", to_tree(rules.specials.keys_in(muster.rules())));
}

class TyreQuartermaster final : public Quartermaster {
public:
    explicit TyreQuartermaster(std::shared_ptr<const RuleData> rules) : rules_(std::move(rules)) {}

    [[nodiscard]] Form scenario_form() const override {
        return form_of<ScenarioFile<SideEntry>>()
            .offer("table.areas.ground", names_in(siege_grounds))
            .offer("sides.units.troop", names_in(rules_->troops))
            .offer("sides.army", names_in(rules_->nations))
            .offer("sides.units.army", names_in(rules_->nations))
            .offer("sides.units.rules", rules_->specials.keys());
    }
    [[nodiscard]] Form unit_form() const override {
        return form_of<ListedUnit>()
            .offer("troop", names_in(rules_->troops))
            .offer("army", names_in(rules_->nations))
            .offer("rules", rules_->specials.keys());
    }

    [[nodiscard]] NamedList<std::string> synonyms() const override {
        return {{"special", "rules"},
                {"specials", "rules"},
                {"special-rules", "rules"},
                {"nation", "army"},
                {"casualties", "lost"}};
    }

    [[nodiscard]] Tree::List example() const override {
        const auto unit = [](const char* name, const char* troop) {
            return table_of({{"name", name}, {"troop", troop}});
        };
        Tree stormers = unit("Stormers", "peltasts");
        stormers.set("ladders", {true});
        Tree engine = unit("Engine", "ballista");
        engine.set("weight", to_tree(Weight::heavy));
        return {unit("Guards", "hoplites"),
                unit("Citizens", "spearmen"),
                stormers,
                unit("Cretans", "archers"),
                engine,
                unit("Captain", "commander")};
    }

    Notes interpret(Tree& unit, std::string_view /*description*/) const override {
        return read_list_words(unit, *rules_);
    }

    [[nodiscard]] Tree typed_values(const Tree& tree) const override {
        const auto entry = from_tree<ListedUnit>(tree);
        const Muster muster = muster_for(entry, Side::first, *rules_);
        const Troop& troop = *muster.troop;
        return table_of({{"figures", entry.figures.value_or(troop.figures)},
                         {"order", troop.order},
                         {"weapon", troop.weapon ? name_of(*troop.weapon) : name_of(Missile::none)},
                         {"traits", troop.traits},
                         {"holds", troop.holds},
                         {"rules", rules_->specials.keys_in(troop.rules)}});
    }

    [[nodiscard]] Recruit inspect(const Tree& tree) const override {
        const auto entry = from_tree<ListedUnit>(tree);
        const Muster muster = muster_for(entry, Side::first, *rules_);
        const auto type = choose_name("troop type", entry.troop, names_in(rules_->troops));
        Tree values =
            table_of({{"troop", rules_->troops[type].first}, {"figures", muster.figures}});
        if (muster.is(Kind::troops)) values.set("front", to_tree(muster.front));
        if (muster.is_engine()) values.set("weight", to_tree(muster.weight));
        if (entry.ladders) values.set("ladders", to_tree(entry.ladders));
        if (entry.fascines) values.set("fascines", to_tree(entry.fascines));
        add_own_values(values, entry, muster, *rules_);
        std::vector<RuleId> explained = rules_->specials.cited_by(muster.rules());
        if (muster.lost > 0) {
            values.set("lost", to_tree(muster.lost));
            explained.push_back(ch(51));
        }
        return {.name = entry.name.value_or(muster.troop->name),
                .emblem = emblem_of(muster),
                .width = muster.width,
                .depth = muster.depth,
                .values = std::move(values),
                .arguments = match_up_arguments(muster, usual_army(Side::first), *rules_),
                .rules = std::move(explained),
                .listing = static_cast<const Listing&>(entry),
                .price = classical_hack::price_of(entry, *rules_)};
    }

    [[nodiscard]] Duel duel() const override { return {"fight"}; }

    [[nodiscard]] std::vector<std::string> cast(const Recruit& unit, std::string_view role,
                                                Side side) const override {
        const Muster muster = muster_for(from_tree<ListedUnit>(unit.entry), side, *rules_);
        if (!muster.can_fight() && (role == "attacker" || role == "defender"))
            refuse("{}: {} cannot fight; only troops, engines and vessels do", role, unit.name);
        // A recruit's own arguments are for a match-up, and know nothing of its side.
        const Recruit anywhere{.name = unit.name, .arguments = arguments_for(muster, *rules_)};
        std::vector<std::string> arguments = Quartermaster::cast(anywhere, role, side);
        const std::string& army = rules_->key_of(muster.army.value_or(usual_army(side)));
        arguments.push_back(fmt::format("{}={}", role, army));
        for (const std::string& argument : strength_arguments(muster))
            arguments.push_back(fmt::format("fight:{}{}", role, argument));
        const int present = muster.figures_brought();
        const int fighting =
            muster.is(Kind::troops) ? rules_->melee.fighting(present, muster.front) : present;
        for (const char* round : {"melee", "strike"})
            arguments.push_back(fmt::format("{}:{}.figures={}", round, role, fighting));
        if (role == "unit") {
            arguments.push_back("morale:army=" + army);
            if (const Tree* weight = unit.values.find("weight"))
                arguments.push_back("morale:engine=" + weight->text());
            if (const Tree* lost = unit.values.find("lost"))
                arguments.push_back("morale:lost=" + lost->text());
        }
        const std::optional<Weapon> weapon = muster.weapon();
        if (role == "target" && weapon && muster.is(Kind::troops))
            arguments.emplace_back("target.missile-men=true");
        if (role == "shooter" && weapon) {
            arguments.push_back("weapon=" + name_of(*weapon));
            if (muster.is(Kind::troops))
                arguments.push_back(fmt::format("shoot:figures={}", muster.figures_brought()));
        }
        return arguments;
    }

    [[nodiscard]] QuickBattle draw_up(const PerSide<ListedArmy>& armies,
                                      RandomStream& random) const override {
        return quick_siege(armies, *this, *rules_, random);
    }

    [[nodiscard]] Remnants remnants(const Aftermath& battle) const override {
        return remnants_of(battle, *rules_);
    }

private:
    std::shared_ptr<const RuleData> rules_;
};

}  // namespace

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules) {
    return std::make_shared<TyreQuartermaster>(std::move(rules));
}

}  // namespace astragal::classical_hack

#include "rules/classical_hack/model/roster_picture.hpp"
#include "rules/classical_hack/setup/entries.hpp"
#include "rules/classical_hack/setup/price.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

class TyreQuartermaster final : public Quartermaster {
public:
    explicit TyreQuartermaster(std::shared_ptr<const RuleData> rules) : rules_(std::move(rules)) {}

    [[nodiscard]] Form scenario_form() const override {
        return form_of<ScenarioFile<SideEntry>>()
            .offer("table.areas.ground", names_in(siege_grounds))
            .offer("sides.units.troop", names_in(rules_->troops));
    }
    [[nodiscard]] Form unit_form() const override {
        return form_of<ListedUnit>().offer("troop", names_in(rules_->troops));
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
        return settle_troop(unit, printed_names(rules_->troops));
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
        std::vector arguments{fmt::format(".figures={}", muster.figures)};
        if (muster.has(Trait::hoplite)) arguments.emplace_back(".hoplite=true");
        if (muster.has(Trait::shieldless)) arguments.emplace_back(".shieldless=true");
        return {.name = entry.name.value_or(muster.troop->name),
                .emblem = emblem_of(muster),
                .width = muster.width,
                .depth = muster.depth,
                .values = std::move(values),
                .arguments = std::move(arguments),
                .listing = static_cast<const Listing&>(entry),
                .price = classical_hack::price_of(entry, *rules_)};
    }

    /// The first army fights as the Macedonians do, and the second as the Persians.
    [[nodiscard]] std::vector<std::string> cast(const Recruit& unit, std::string_view role,
                                                Side side) const override {
        std::vector<std::string> arguments = Quartermaster::cast(unit, role, side);
        arguments.push_back(fmt::format(
            "{}={}", role, name_of(side == Side::first ? Army::macedonian : Army::persian)));
        return arguments;
    }

    [[nodiscard]] QuickBattle draw_up(const PerSide<ListedArmy>& armies,
                                      RandomStream& random) const override {
        return quick_siege(armies, *this, *rules_, random);
    }

private:
    std::shared_ptr<const RuleData> rules_;
};

}  // namespace

std::shared_ptr<const Quartermaster> quartermaster_of(std::shared_ptr<const RuleData> rules) {
    return std::make_shared<TyreQuartermaster>(std::move(rules));
}

}  // namespace astragal::classical_hack

#include "rules/age_of_magic/rule_set.hpp"

#include "rules/age_of_magic/battle_game.hpp"
#include "rules/age_of_magic/procedures.hpp"
#include "rules/age_of_magic/quartermaster.hpp"
#include "rules/age_of_magic/scenario.hpp"
#include "rules/age_of_magic/sheet.hpp"
#include "rules/age_of_magic/umpire.hpp"

namespace astragal::age_of_magic {
namespace {

class BattleRules final : public Rules {
public:
    explicit BattleRules(const Tree& data)
        : data_(std::make_shared<const RuleData>(RuleData::read(data))) {}

    [[nodiscard]] std::vector<Procedure> procedures() const override {
        return procedures_of(data_);
    }
    [[nodiscard]] Sheet sheet() const override { return sheet_of(*data_); }
    [[nodiscard]] std::shared_ptr<const Quartermaster> quartermaster() const override {
        return make_quartermaster();
    }
    [[nodiscard]] std::unique_ptr<Game> set_up(const Tree& scenario) const override {
        return battle_game(read_scenario(scenario, data_, true));
    }
    [[nodiscard]] std::unique_ptr<Game> set_up_umpired(const Tree& scenario) const override {
        return umpired_game(read_scenario(scenario, data_, false));
    }

private:
    std::shared_ptr<const RuleData> data_;
};

}  // namespace

RuleSet rule_set() {
    return {"age-of-magic", 2, load_rules<BattleRules>};
}

}  // namespace astragal::age_of_magic

#include "rules/marnon/rule_set.hpp"

#include "rules/marnon/procedures.hpp"
#include "rules/marnon/quartermaster.hpp"
#include "rules/marnon/sheet.hpp"
#include "rules/marnon/siege_game.hpp"
#include "rules/marnon/umpire/umpire.hpp"

namespace astragal::marnon {
namespace {

class SiegeRules final : public Rules {
public:
    explicit SiegeRules(const Tree& data)
        : data_(std::make_shared<const RuleData>(RuleData::read(data))) {}

    [[nodiscard]] std::vector<Procedure> procedures() const override {
        return procedures_of(data_);
    }
    [[nodiscard]] Sheet sheet() const override { return sheet_of(*data_); }
    [[nodiscard]] std::shared_ptr<const Quartermaster> quartermaster() const override {
        return make_quartermaster();
    }
    [[nodiscard]] std::unique_ptr<Game> set_up(const Tree& scenario) const override {
        return siege_game(read_scenario(scenario, data_));
    }
    [[nodiscard]] std::unique_ptr<Game> set_up_umpired(const Tree& scenario) const override {
        return umpired_game(read_scenario(scenario, data_));
    }

private:
    std::shared_ptr<const RuleData> data_;
};

}  // namespace

RuleSet rule_set() {
    return {"marnon", 2, load_rules<SiegeRules>};
}

}  // namespace astragal::marnon

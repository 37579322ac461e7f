#include "rules/successors/rule_set.hpp"

#include "game/open_game.hpp"
#include "rules/successors/choices.hpp"
#include "rules/successors/drill/drill.hpp"
#include "rules/successors/invariants.hpp"
#include "rules/successors/orders.hpp"
#include "rules/successors/picture.hpp"
#include "rules/successors/procedures.hpp"
#include "rules/successors/scenario.hpp"
#include "rules/successors/sheet.hpp"

namespace astragal::successors {
namespace {

class SuccessorsRules final : public Rules {
public:
    explicit SuccessorsRules(const Tree& data)
        : data_(std::make_shared<const RuleData>(RuleData::read(data))) {}

    [[nodiscard]] std::vector<Procedure> procedures() const override {
        return successors::procedures(data_);
    }
    [[nodiscard]] Sheet sheet() const override { return sheet_of(*data_); }
    [[nodiscard]] std::unique_ptr<Game> set_up(const Tree& scenario) const override {
        return std::make_unique<OpenGame<Battle, Order>>(read_scenario(scenario, data_));
    }

private:
    std::shared_ptr<const RuleData> data_;
};

std::unique_ptr<Rules> load(const Tree& data) {
    return std::make_unique<SuccessorsRules>(data);
}

}  // namespace

RuleSet rule_set() {
    return {"successors", 1, load};
}

}  // namespace astragal::successors

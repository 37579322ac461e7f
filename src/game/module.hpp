#pragma once

#include "game/calculation.hpp"
#include "game/rule_set.hpp"

namespace astragal {

/// What a rule set is and can do, as its module.cpp declares it. `calculations` gives a blank of
/// each, in a tuple. Rules with a fight to the finish also have `MatchUps match_ups(const Data&)`.
template <class M>
concept Module = requires(const Tree& tree, const std::shared_ptr<const typename M::Data>& data) {
    { M::name } -> std::convertible_to<std::string_view>;
    { M::version } -> std::convertible_to<int>;
    { M::Data::read(tree) } -> std::same_as<typename M::Data>;
    { data->specials } -> std::convertible_to<const SpecialRules&>;
    procedures_for(M::calculations(), data, std::nullopt);
    { M::sheet(*data) } -> std::same_as<Sheet>;
    { M::quartermaster(data) } -> std::same_as<std::shared_ptr<const Quartermaster>>;
    { M::on_screen(tree, data) } -> std::same_as<std::unique_ptr<Game>>;
    { M::on_table(tree, data) } -> std::same_as<std::unique_ptr<Game>>;
};

template <Module M>
class RulesOf final : public Rules {
public:
    explicit RulesOf(const Tree& data)
        : data_(std::make_shared<const typename M::Data>(M::Data::read(data))) {}

    [[nodiscard]] std::vector<Procedure> procedures() const override {
        return procedures_for(M::calculations(), data_, std::nullopt);
    }
    [[nodiscard]] Procedure procedure(std::string_view name) const override {
        std::vector<Procedure> found = procedures_for(M::calculations(), data_, name);
        if (found.empty()) return choose_named("procedure", name, procedures());
        return std::move(found.front());
    }
    [[nodiscard]] Situation situation(std::string_view name,
                                      std::span<const std::string> words) const override {
        try {
            const auto brief = procedures_for(M::calculations(), data_, name, words);
            if (!brief.empty()) return brief.front().with(words);
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
            // The whole form knows best what a misspelt name was meant to be.
        }
        return procedure(name).with(words);
    }
    [[nodiscard]] Sheet sheet() const override { return M::sheet(*data_); }
    [[nodiscard]] const SpecialRules& special_rules() const override { return data_->specials; }
    [[nodiscard]] std::optional<MatchUps> match_ups() const override {
        if constexpr (requires { &M::match_ups; }) return M::match_ups(*data_);
        return std::nullopt;
    }
    [[nodiscard]] std::shared_ptr<const Quartermaster> quartermaster() const override {
        return M::quartermaster(data_);
    }
    [[nodiscard]] std::unique_ptr<Game> set_up(const Tree& scenario) const override {
        return M::on_screen(scenario, data_);
    }
    [[nodiscard]] std::unique_ptr<Game> set_up_umpired(const Tree& scenario) const override {
        return M::on_table(scenario, data_);
    }

private:
    std::shared_ptr<const typename M::Data> data_;
};

template <Module M>
RuleSet rule_set_of() {
    return {M::name, M::version, [](const Tree& data) -> std::unique_ptr<Rules> {
                return std::make_unique<RulesOf<M>>(data);
            }};
}

}  // namespace astragal

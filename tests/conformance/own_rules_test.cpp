#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/brute_force.hpp"

namespace astragal::test {
namespace {

class EveryRuleSetsOwnRules : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] std::vector<std::string> facts(std::string_view key) const {
        std::vector<std::string> lines;
        for (const Tree& line : facts_about(published.set(), key)) lines.push_back(line.text());
        return lines;
    }

    [[nodiscard]] Rulebook under(const std::string& house) const {
        return Rulebook(published.set(), {parse_toml({"club.toml", house})});
    }

    /// The cases, with those special rules.
    [[nodiscard]] std::vector<Situation> situations(const Rulebook& book,
                                                    const std::string& rules) const {
        const std::vector<Procedure> procedures = book.rules().procedures();
        std::vector<Situation> all;
        for (const std::string& line : facts("own-rule-cases")) {
            all.push_back(situation_of(
                procedures, call_of(boost::algorithm::replace_all_copy(line, "RULES", rules))));
        }
        return all;
    }

    [[nodiscard]] std::vector<const RollTerm*> calculated_rolls() const {
        std::vector<const RollTerm*> rolls;
        for (const RollTerm& roll : words.rolls) {
            if (!find_name(roll.term.name, facts("uncalculated-rolls"))) rolls.push_back(&roll);
        }
        return rolls;
    }

    /// One that can apply, with up to two conditions.
    [[nodiscard]] std::string any_effect(RandomStream& random) const {
        const auto pick = [&](const auto& items) -> const auto& {
            return items[random.below(static_cast<std::uint32_t>(items.size()))];
        };
        const std::vector<const RollTerm*> rolls = calculated_rolls();
        while (true) {
            const RollTerm& roll = *pick(rolls);
            ConditionSet required;
            ConditionSet forbidden;
            std::vector<std::string> when;
            for (auto count = random.below(3); count > 0; --count) {
                const Term& term = pick(words.conditions).term;
                const bool is_reversed = random.below(2) == 0;
                (is_reversed ? forbidden : required).add(term.place);
                when.push_back(fmt::format("\"{}{}\"", is_reversed ? "not-" : "", term.name));
            }
            if (!words.can_arise(roll, required, forbidden)) continue;
            const bool rerolls =
                !roll.rerolled.one.empty() && (roll.added.empty() || random.below(3) == 0);
            const char* amount = rerolls ? "rerolls = 1" : pick(std::array{"add = 1", "add = -1"});
            return fmt::format("{{ on = \"{}\", {}, when = [{}] }}", roll.term.name, amount,
                               fmt::join(when, ", "));
        }
    }

    Rulebook published{find_rule_set(GetParam())};
    const Vocabulary& words = published.rules().special_rules().vocabulary();
};

bool is_alike(const Odds& a, const Odds& b) {
    const auto is_within = [](const Chances& some, Chances others) {
        return std::ranges::all_of(some, [&](const auto& each) {
            return std::abs(each.second - others[each.first]) < exact;
        });
    };
    return std::ranges::equal(a, b, is_within) && std::ranges::equal(b, a, is_within);
}

bool ever_names(const Situation& situation, std::string_view name, const Ledger& ledger) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        for (const Event& step : resolved(situation, seed).steps) {
            expect_sound_working(step, ledger);
            std::string told = step.text;
            for (const NotedModifier& modifier : step.modifiers) told += modifier.why;
            if (told.find(name) != std::string::npos) return true;
        }
    }
    return false;
}

TEST_P(EveryRuleSetsOwnRules, TheVocabularyIsInTheOrderOfItsEnums) {
    ASSERT_FALSE(words.rolls.empty());
    ASSERT_LE(words.conditions.size(), 32U);
    for (std::size_t at = 0; const RollTerm& roll : words.rolls) EXPECT_EQ(roll.term.place, at++);
    for (std::size_t at = 0; const ConditionTerm& condition : words.conditions) {
        EXPECT_EQ(condition.term.place, at);
        ConditionSet alone;
        alone.add(at++);
        EXPECT_TRUE(std::ranges::any_of(words.rolls, [&](const RollTerm& roll) {
            return words.can_arise(roll, alone, {});
        })) << condition.term.name;
    }
    for (const std::string& coded : words.coded)
        EXPECT_TRUE(find_name(coded, published.rules().special_rules().keys())) << coded;
}

TEST_P(EveryRuleSetsOwnRules, EachRollSwaysTheOddsAndIsNamedInTheWorking) {
    for (const RollTerm* roll : calculated_rolls()) {
        std::vector<std::string> amounts;
        if (!roll->added.empty()) amounts.emplace_back("add = 2");
        if (!roll->rerolled.one.empty()) amounts.emplace_back("rerolls = 1");
        for (const std::string& amount : amounts) {
            const Rulebook book = under(fmt::format(
                "[special-rules.falx]\nname = \"Dacian falx\"\neffects = [{{ on = \"{}\", {} }}]",
                roll->term.name, amount));
            const std::vector<Situation> without = situations(book, "none");
            bool sways = false;
            for (std::size_t at = 0; const Situation& with : situations(book, "falx")) {
                if (is_alike(exact_odds(with), exact_odds(without[at++]))) continue;
                sways = true;
                EXPECT_TRUE(ever_names(with, "Dacian falx", ledger_of(book)))
                    << roll->term.name << ", " << amount << ", case " << at;
            }
            EXPECT_TRUE(sways) << roll->term.name << ", " << amount;
        }
    }
}

TEST_P(EveryRuleSetsOwnRules, GeneratedRulesGiveTheOddsOfBruteForce) {
    RandomStream random({17});
    double uncounted = 0;
    int cases = 0;
    for (int club = 0; club < 12; ++club) {
        std::string house;
        for (const char* key : {"first", "second"}) {
            std::array<std::string, 3> effects;
            for (std::string& effect : effects) effect = any_effect(random);
            house +=
                fmt::format("special-rules.{}.effects = [{}]\n", key, fmt::join(effects, ", "));
        }
        SCOPED_TRACE(house);
        for (const Situation& situation : situations(under(house), "first,second")) {
            uncounted += expect_odds_of_brute_force(situation);
            ++cases;
        }
    }
    EXPECT_LT(uncounted, 0.05 * cases) << "these cases are not small";
}

TEST_P(EveryRuleSetsOwnRules, EveryProcedureTakesTheUmpiresModifierAndTellsHisReason) {
    const std::vector<Procedure> procedures = published.rules().procedures();
    std::map<std::string, bool> is_told;
    for (const std::string& line : facts("small-cases")) {
        const Call plain = call_of(line);
        if (find_name(plain.procedure, facts("diceless-procedures"))) continue;
        const Procedure& procedure = choose_named("procedure", plain.procedure, procedures);
        const bool has_roles =
            std::ranges::count(procedure.parameters, "attacker.modifier", &Parameter::name) > 0;
        const std::string role = has_roles ? "attacker." : "";
        for (const int modifier : {-3, 3}) {
            Call call = plain;
            call.arguments.push_back(fmt::format("{}modifier={}", role, modifier));
            call.arguments.push_back(role + "reason=deep mud");
            SCOPED_TRACE(line);
            const Situation muddy = situation_of(procedures, call);
            expect_odds_of_brute_force(muddy);
            is_told[plain.procedure] |=
                !is_alike(exact_odds(muddy), exact_odds(situation_of(procedures, plain))) &&
                ever_names(muddy, "deep mud", ledger_of(published));
        }
    }
    for (const auto& [procedure, is_so] : is_told) EXPECT_TRUE(is_so) << procedure;
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryRuleSetsOwnRules, each_named_in(rule_sets()),
                         as_test_name);

}  // namespace
}  // namespace astragal::test

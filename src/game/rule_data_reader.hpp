#pragma once

#include "game/own_types.hpp"
#include "game/special_rules_reader.hpp"

namespace astragal {

/// Reads a rule set's data. `Data` has `specials`, which it does not describe. If it has `troops`,
/// each may be `like` another and has a SpecialSet `rules`, which is not described either.
template <class Data>
Data read_rule_data(const Tree& whole, const Vocabulary& vocabulary) {
    Tree tree = without_special_rules(whole);
    std::vector<std::optional<Tree>> troops_rules;
    if constexpr (requires { &Data::troops; }) {
        fill_in_likenesses(tree, "troops", "troop type");
        if (auto* troops = std::get_if<Tree::Table>(&tree.find("troops")->value)) {
            for (auto& troop : *troops) troops_rules.push_back(troop.second.take("rules"));
        }
    }
    auto data = from_tree<Data>(tree);
    data.specials = {whole, vocabulary};
    if constexpr (requires { &Data::troops; }) {
        Problems problems;
        for (std::size_t at = 0; auto& [key, troop] : data.troops) {
            const std::optional<Tree>& listed = troops_rules[at++];
            if (!listed) continue;
            SpecialSet& held = troop.rules;
            const std::string path = "troops." + key + ".rules";
            problems.attempt({}, [&] {
                held = data.specials.set_of(from_tree<std::vector<Word>>(*listed, path));
            });
        }
        problems.raise();
    }
    return data;
}

}  // namespace astragal

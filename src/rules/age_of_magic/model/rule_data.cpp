#include "rules/age_of_magic/model/rule_data.hpp"

#include <algorithm>

#include "game/rule_data_reader.hpp"

namespace astragal::age_of_magic {

RuleData RuleData::read(const Tree& tree) {
    auto data = read_rule_data<RuleData>(tree, vocabulary());
    Problems problems;
    const auto check = [&](const char* name, const std::vector<TableRow>& rows) {
        const auto falls = [](const TableRow& row, const TableRow& next) {
            return next.result <= row.result || next.percent < row.percent;
        };
        if (rows.size() >= 2 && std::ranges::adjacent_find(rows, falls) == rows.end()) return;
        const Tree* section = tree.find(name);
        const Tree* table = section->find("table");
        problems.add((table != nullptr ? table : section)->place,
                     "{}.table: expected two rows or more, whose results rise and whose "
                     "percentages never fall",
                     name);
    };
    check("missile", data.missile.table);
    check("melee", data.melee.table);
    problems.raise();
    return data;
}

}  // namespace astragal::age_of_magic

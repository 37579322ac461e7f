#include "rules/age_of_magic/rule_data.hpp"

#include <algorithm>

#include "base/tree_reader.hpp"

namespace astragal::age_of_magic {

RuleData RuleData::read(const Tree& tree) {
    auto data = from_tree<RuleData>(tree);
    Problems problems;
    const auto check = [&](const char* name, const std::vector<TableRow>& rows) {
        const auto falls = [](const TableRow& row, const TableRow& next) {
            return next.result <= row.result || next.percent < row.percent;
        };
        if (rows.size() >= 2 && std::ranges::adjacent_find(rows, falls) == rows.end()) return;
        problems.add(tree.find(name)->find("table")->place,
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

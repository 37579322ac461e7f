#include "rules/hail_caesar/model/break_table.hpp"

#include <algorithm>

namespace astragal::hail_caesar {
namespace {

/// In the order of Effect, after `none`.
const std::vector<std::string>& codes() {
    static const std::vector<std::string> all{"H", "Hd or R", "G", "Gd", "Gall", "R", "Rd", "B"};
    return all;
}

}  // namespace

BreakCell BreakCell::parse(std::string_view text) {
    BreakCell cell{.breaks_if_shaken = same_name(text.substr(0, 2), "S/"),
                   .breaks_if_hurt = same_name(text.substr(0, 2), "C/")};
    if (cell.breaks_if_shaken || cell.breaks_if_hurt) text.remove_prefix(2);
    cell.effect = static_cast<Effect>(1 + choose_name("result", text, codes()));
    return cell;
}

std::string BreakCell::text() const {
    const std::string& code = codes().at(index_of(effect) - 1);
    if (breaks_if_shaken) return "S/" + code;
    return breaks_if_hurt ? "C/" + code : code;
}

BreakCell BreakColumn::at(int score) const {
    return cells[static_cast<std::size_t>(std::clamp(score, lowest, highest) - lowest)];
}

}  // namespace astragal::hail_caesar

astragal::hail_caesar::BreakColumn astragal::Codec<astragal::hail_caesar::BreakColumn>::read(
    const Tree& tree) {
    hail_caesar::BreakColumn column;
    const auto* list = tree.as<Tree::List>();
    if (list == nullptr || list->size() != column.cells.size()) {
        refuse("expected a list of {} results, for scores from 2 to 10", column.cells.size());
    }
    std::ranges::transform(*list, column.cells.begin(), [](const Tree& cell) {
        return hail_caesar::BreakCell::parse(trimmed(cell.text()));
    });
    return column;
}

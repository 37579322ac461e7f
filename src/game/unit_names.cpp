#include "game/unit_names.hpp"

#include <algorithm>
#include <functional>

#include <fmt/ranges.h>

#include "game/command_text.hpp"

namespace astragal {

UnitNames::UnitNames(const PerSide<std::string>& sides) {
    const char first = upper_case(sides[Side::first]).front();
    const char second = upper_case(sides[Side::second]).front();
    if (first != second && std::min(first, second) >= 'A' && std::max(first, second) <= 'Z') {
        initials_ = {{first, second}};
    }
}

void UnitNames::add(Side side, const std::string& name) {
    add(side, initials_[side], ++counts_[side], name);
}

void UnitNames::add_work(Side side, const std::string& name) {
    add(side, first_free("WXY"), ++works_, name);
}

void UnitNames::add_engine() {
    add(Side::first, first_free("EMN"), ++engines_, "engine");
}

char UnitNames::first_free(std::string_view initials) const {
    return *std::ranges::find_if(
        initials, [&](char initial) { return std::ranges::count(initials_, initial) == 0; });
}

void UnitNames::add(Side side, char initial, int number, const std::string& name) {
    const auto unit = static_cast<UnitId>(handles_.size());
    handles_.push_back(fmt::format("{}{}", initial, number));
    sides_.push_back(side);
    names_.push_back(name);
    labels_.push_back(fmt::format("{} ({})", handles_.back(), name));
    by_handle_.emplace(canonical(handles_.back()), unit);
    by_name_.emplace(canonical(name), unit);
}

std::optional<Side> UnitNames::side_labelled(std::string_view label) const {
    const auto found = by_handle_.find(canonical(label.substr(0, label.find(' '))));
    if (found == by_handle_.end() || labels_[found->second] != label) return std::nullopt;
    return sides_[found->second];
}

UnitId UnitNames::find(std::string_view word, std::optional<Side> likely) const {
    const std::string key = canonical(word);
    if (const auto found = by_handle_.find(key); found != by_handle_.end()) return found->second;

    std::vector<std::string> matches;
    const auto [first, last] = by_name_.equal_range(key);
    for (auto match = first; match != last; ++match) matches.push_back(handle(match->second));
    const auto is_likely = [&](const std::string& each) {
        return likely && sides_[by_handle_.at(canonical(each))] == *likely;
    };
    if (std::ranges::any_of(matches, is_likely)) std::erase_if(matches, std::not_fn(is_likely));
    if (matches.size() == 1) return by_handle_.at(canonical(matches.front()));
    if (!matches.empty()) refuse("{} could be {}", in_quotes(word), fmt::join(matches, " or "));

    std::vector<std::string> known(handles_.begin(), handles_.end());
    for (const auto& entry : by_name_) known.push_back(entry.first);
    throw InputError(unknown_name("unit", word, known));
}

}  // namespace astragal

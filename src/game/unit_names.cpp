#include "game/unit_names.hpp"

#include <algorithm>
#include <functional>
#include <set>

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
}

void UnitNames::rename(UnitId unit, const std::string& name) {
    names_[unit] = name;
    labels_[unit] = fmt::format("{} ({})", handles_[unit], name);
}

std::optional<Side> UnitNames::side_labelled(std::string_view label) const {
    const auto found = by_handle_.find(canonical(label.substr(0, label.find(' '))));
    if (found == by_handle_.end() || labels_[found->second] != label) return std::nullopt;
    return sides_[found->second];
}

std::vector<UnitId> UnitNames::called(std::string_view word) const {
    if (const auto found = by_handle_.find(canonical(word)); found != by_handle_.end())
        return {found->second};
    std::vector<UnitId> units;
    const auto gather = [&](const auto& is_meant) {
        for (std::size_t index = 0; const std::string& name : names_) {
            if (is_meant(name)) units.push_back(static_cast<UnitId>(index));
            ++index;
        }
    };
    gather([&](const std::string& name) { return same_name(name, word); });
    if (!units.empty()) return units;
    const std::string letters = bare_letters(word);
    gather([&](const std::string& name) { return bare_letters(name) == letters; });
    return units;
}

UnitId UnitNames::find(std::string_view word, std::optional<Side> likely) const {
    std::vector<UnitId> units = called(word);
    if (units.empty()) {
        std::set<std::string> spellings;
        for (const std::string& name : names_) spellings.insert(canonical(name));
        std::vector<std::string> known(handles_.begin(), handles_.end());
        known.insert(known.end(), spellings.begin(), spellings.end());
        throw InputError(unknown_name("unit", word, known));
    }
    const auto is_likely = [&](UnitId unit) { return sides_[unit] == likely; };
    if (std::ranges::any_of(units, is_likely)) std::erase_if(units, std::not_fn(is_likely));
    return only_one(units, word);
}

UnitId UnitNames::only_one(std::span<const UnitId> units, std::string_view word) const {
    if (units.size() == 1) return units.front();
    std::vector<std::string_view> handles;
    handles.reserve(units.size());
    for (const UnitId unit : units) handles.emplace_back(handle(unit));
    refuse("{} could be {}", in_quotes(word), fmt::join(handles, " or "));
}

}  // namespace astragal

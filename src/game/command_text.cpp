#include "game/command_text.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace astragal {

std::string_view CommandReader::next_word() {
    if (words_.empty()) refuse("something is missing at the end");
    return std::exchange(words_, words_.subspan(1)).front();
}

void CommandReader::read(UnitList& units) {
    if (!words_.empty() && same_name(words_.front(), "all")) {
        next_word();
        return;
    }
    for (bool more = true; more;) {
        const std::string_view word = next_word();
        for (const std::string_view name : split(word, ",")) {
            const UnitId unit = units_->find(name, likely_);
            if (std::ranges::count(units, unit) > 0) refuse("{} is named twice", in_quotes(name));
            units.push_back(unit);
        }
        more = word.ends_with(',');
    }
}

void CommandReader::read(Point& point) {
    // One that is west or south of the table is read too, for the rules to refuse in their words.
    for (Inches* coordinate : {&point.x, &point.y}) {
        const std::string_view word = next_word();
        const bool is_negative = word.starts_with('-');
        const Inches size = Codec<Inches>::read({std::string(word.substr(is_negative ? 1 : 0))});
        *coordinate = is_negative ? 0_in - size : size;
    }
}

void CommandReader::require_end() const {
    if (!words_.empty()) refuse("{} is one word too many", in_quotes(words_.front()));
}

void CommandWriter::write(const UnitList& units) {
    if (units.empty()) text_ += " all";
    char separator = ' ';
    for (const UnitId unit : units) text_ += std::exchange(separator, ',') + units_->handle(unit);
}

void CommandWriter::write(Point point) {
    write(point.x);
    write(point.y);
}

std::string placeholders(std::span<const Slot> slots) {
    std::vector<std::string> words;
    words.reserve(slots.size());
    for (const Slot& slot : slots) {
        std::string word = slot.kind == Slot::Kind::point ? "X Y" : upper_case(slot.name);
        if (!slot.choices.empty() && slot.choices.size() <= most_choices_in_line)
            word = fmt::format("{}", fmt::join(slot.choices, "|"));
        words.push_back(slot.is_optional ? fmt::format("[{}]", word) : word);
    }
    return fmt::format("{}", fmt::join(words, " "));
}

std::string upper_case(std::string_view name) {
    std::string upper(name);
    for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return upper;
}

}  // namespace astragal

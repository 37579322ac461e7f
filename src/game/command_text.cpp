#include "game/command_text.hpp"

#include <algorithm>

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
    read(point.x);
    read(point.y);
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

std::string upper_case(std::string_view name) {
    std::string upper(name);
    for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return upper;
}

}  // namespace astragal

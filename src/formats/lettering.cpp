#include "formats/lettering.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"

namespace astragal {
namespace {

// In letter heights. A fault is as bad as being that far from the place wanted.
constexpr int furthest_shift = 8;
constexpr double fault_of_crowding = 2.5;
constexpr double fault_of_straying = 6;
constexpr double fault_of_covering = 12;

Base upright(Vec centre, Vec size) {
    return {centre, {0, 1}, size.x / 2, size.y / 2, norm(size) / 2};
}

std::vector<Base> those_near(const std::vector<Base>& all, const Base& label, double reach) {
    std::vector<Base> near;
    std::ranges::copy_if(all, std::back_inserter(near), [&](const Base& each) {
        return may_be_within(each, label, Inches::of(reach));
    });
    return near;
}

bool covers_any(const Base& label, const std::vector<Base>& others) {
    return std::ranges::any_of(others, [&](const Base& other) { return overlap(label, other); });
}

double width_of_byte(char letter) {
    const auto is_in = [&](std::string_view all) { return all.find(letter) != all.npos; };
    const auto byte = static_cast<unsigned char>(letter);
    // In UTF-8, the alphabets take two bytes to a letter, and the square scripts three.
    if (byte >= 0x80) return byte >= 0xe0 ? 1 : byte >= 0xc0 ? 0.62 : 0;
    if (is_in(" .,'-Ifijlrt")) return 0.33;
    if (is_in("MWmw")) return 0.88;
    return letter >= 'A' && letter <= 'Z' ? 0.68 : 0.58;
}

}  // namespace

double set_width(std::string_view line) {
    double width = 0;
    for (const char letter : line) width += width_of_byte(letter);
    return width;
}

std::vector<std::string> folded_to(double width, std::string_view name) {
    std::vector<std::string> lines;
    for (const std::string_view word : split(name)) {
        if (!lines.empty() && set_width(lines.back() + ' ') + set_width(word) <= width) {
            lines.back().append(" ").append(word);
        } else {
            lines.emplace_back(word);
        }
    }
    return lines;
}

Lettering::Lettering(Vec table, double letter, std::vector<Base> pieces)
    : table_(table), letter_(letter), pieces_(std::move(pieces)) {
    constexpr int steps_to_a_letter = 3;
    constexpr int most = furthest_shift * steps_to_a_letter;
    for (int north = most; north >= -most; --north) {
        for (int east = -most; east <= most; ++east) {
            if (north * north + east * east <= most * most)
                shifts_.push_back(Vec{1.0 * east, 1.0 * north} * (letter / steps_to_a_letter));
        }
    }
    std::ranges::stable_sort(shifts_, {}, norm);
}

std::optional<Vec> Lettering::place(const Request& label) {
    const Vec half = label.size * 0.5;
    if (label.size.x > table_.x || label.size.y > table_.y) return std::nullopt;
    const auto on_table = [&](Vec at) {
        return Vec{std::clamp(at.x, half.x, table_.x - half.x),
                   std::clamp(at.y, half.y, table_.y - half.y)};
    };
    const Base start = upright(on_table(label.wanted), label.size);
    const std::vector<Base> labels = those_near(labels_, start, furthest_shift * letter_);
    const std::vector<Base> pieces = those_near(pieces_, start, furthest_shift * letter_);
    std::vector<Base> riders = pieces;
    std::erase_if(riders, [&](const Base& each) {
        return !label.piece || each.radius >= label.piece->radius;
    });

    std::optional<Vec> best;
    double least_fault = std::numeric_limits<double>::max();
    for (const Vec shift : shifts_) {
        double fault = norm(shift) / letter_;
        if (fault >= least_fault) break;
        const Base tried = start.shifted(shift);
        if (on_table(tried.centre) != tried.centre || covers_any(tried, labels)) continue;
        const bool is_home = label.is_home(tried.centre);
        if (!is_home) fault += fault_of_straying;
        if (is_home && label.piece) {
            fault += covers_any(tried, riders) ? fault_of_crowding : 0;
        } else if (covers_any(tried, pieces)) {
            fault += fault_of_covering;
        }
        if (fault >= least_fault) continue;
        least_fault = fault;
        best = tried.centre;
    }
    if (best) labels_.push_back(upright(*best, label.size));
    return best;
}

}  // namespace astragal

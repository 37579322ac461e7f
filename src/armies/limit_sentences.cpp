#include "armies/limit_sentences.hpp"

#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal {
namespace {

/// "cavalry, chariots and elephants"
std::string words_text(const std::vector<UnitWord>& words) {
    std::string text;
    for (const UnitWord& word : words) {
        if (!text.empty()) text += &word == &words.back() ? " and " : ", ";
        text += word.text;
    }
    return text.empty() ? "units" : text;
}

std::string choice_text(const UnitChoice& choice) {
    return words_text(choice.taken) +
           (choice.left_out.empty() ? "" : " besides " + words_text(choice.left_out));
}

std::string bounds_text(const ListLimit& limit) {
    if (!limit.least) return "at most " + limit.most->text;
    if (!limit.most) return "at least " + limit.least->text;
    if (limit.least->text == limit.most->text) return "exactly " + limit.most->text;
    return fmt::format("from {} to {}", limit.least->text, limit.most->text);
}

/// What follows a number: "units of cavalry", "commander", "units with Bows".
std::string counted_text(const UnitChoice& choice, bool is_one) {
    std::string text = choice_text(choice);
    for (const std::string_view noun : {"units", "commanders", "generals", "ships"}) {
        if (text != noun && !text.starts_with(fmt::format("{} ", noun))) continue;
        return is_one ? text.erase(noun.size() - 1, 1) : text;
    }
    return fmt::format("{} of {}", is_one ? "unit" : "units", text);
}

std::string count_sentence(const ListLimit& limit) {
    const char* holder = limit.is_per_division ? "Each division" : "The army";
    const std::int64_t last = (limit.most ? limit.most : limit.least)->numerator;
    if (limit.counts_points) {
        return fmt::format("{} spends {} {} on {}.", holder, bounds_text(limit),
                           last == 1 ? "point" : "points", choice_text(limit.counted));
    }
    return fmt::format("{} has {} {}.", holder, limit.most && last == 0 ? "no" : bounds_text(limit),
                       counted_text(limit.counted, last == 1));
}

std::string whole_text(const ListLimit& limit) {
    const UnitChoice& whole = limit.whole;
    const bool is_the_rest =
        !whole.left_out.empty() && words_text(whole.left_out) == choice_text(limit.counted);
    return is_the_rest ? "other " + words_text(whole.taken) : choice_text(whole);
}

/// Such as "at most half of". A share of 1/1 compares two sorts of unit, so "all of" would mislead.
std::string ratio_text(const ListLimit& limit) {
    const std::string bounds = bounds_text(limit);
    if (!limit.whole.taken.empty() && bounds == "at most all") return "at most as many as";
    if (!limit.whole.taken.empty() && bounds == "at least all") return "at least as many as";
    return bounds + " of";
}

std::string share_sentence(const ListLimit& limit) {
    const char* holder = limit.is_per_division ? "each division's" : "the army's";
    const std::string counted = capitalised(choice_text(limit.counted));
    if (!limit.counts_points)
        return fmt::format("{} are {} {} {}.", counted, ratio_text(limit), holder,
                           whole_text(limit));
    const bool is_of_all = limit.whole.taken.empty() && limit.whole.left_out.empty();
    return fmt::format("{} take {} of {} points{}.", counted, bounds_text(limit), holder,
                       is_of_all ? "" : " for " + whole_text(limit));
}

}  // namespace

std::string sentence_for(const ListLimit& limit) {
    return limit.is_share() ? share_sentence(limit) : count_sentence(limit);
}

std::string fraction_text(std::int64_t numerator, std::int64_t denominator) {
    static const std::map<std::pair<std::int64_t, std::int64_t>, const char*> known{
        {{0, 1}, "none"},           {{1, 1}, "all"},        {{1, 2}, "half"},
        {{1, 3}, "a third"},        {{2, 3}, "two thirds"}, {{1, 4}, "a quarter"},
        {{3, 4}, "three quarters"}, {{1, 5}, "a fifth"},    {{1, 6}, "a sixth"},
        {{1, 8}, "an eighth"},      {{1, 10}, "a tenth"}};
    const std::int64_t common = std::gcd(numerator, denominator);
    const auto words = known.find({numerator / common, denominator / common});
    return words != known.end() ? words->second : fmt::format("{}/{}", numerator, denominator);
}

}  // namespace astragal

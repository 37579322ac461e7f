#include "lab/values.hpp"

#include <set>

#include "base/names.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

constexpr std::int64_t most_values = 100;

Tree number_of(Decimal number) {
    return number.scaled % Decimal::scale == 0 ? Tree{number.scaled / Decimal::scale}
                                               : Tree{number};
}

void require_few(std::int64_t count) {
    if (count > most_values) refuse("that is {} values, and the limit is {}", count, most_values);
}

Tree::List range_of(std::string_view from, std::string_view rest) {
    const std::vector<std::string_view> words = split(rest, " :");
    const bool has_step = words.size() == 2 || (words.size() == 3 && same_name(words[1], "by"));
    if (words.size() != 1 && !has_step)
        refuse("a range is written as 6..20, or in steps of 2 as 6..20:2");
    const Decimal first = parse_decimal(trimmed(from));
    const Decimal last = parse_decimal(words.front());
    const Decimal step = has_step ? parse_decimal(words.back()) : Decimal{Decimal::scale};
    if (step.scaled <= 0) refuse("the step must be above 0");
    if (last.scaled < first.scaled) refuse("the range is empty, since it ends before it begins");
    require_few((last.scaled - first.scaled) / step.scaled + 1);
    Tree::List values;
    for (Decimal each = first; each.scaled <= last.scaled; each.scaled += step.scaled)
        values.push_back(number_of(each));
    return values;
}

Tree::List list_of(std::string_view text) {
    Tree::List values;
    std::set<std::string> seen;
    const std::vector<std::string_view> words = split(text, ", ");
    require_few(std::ssize(words));
    for (const std::string_view word : words) {
        const bool is_number = word.find_first_not_of("+-.0123456789") == std::string_view::npos;
        values.push_back(is_number ? number_of(refused_at("a range is written as 6..20",
                                                          [&] { return parse_decimal(word); }))
                                   : Tree{std::string(word)});
        if (!seen.insert(canonical(values.back().text())).second)
            refuse("{} is given twice", in_quotes(word));
    }
    if (values.empty())
        refuse("the range is empty; write one such as 6..20, or a list such as 1,2,4");
    return values;
}

}  // namespace

Tree::List parse_values(std::string_view text) {
    const std::size_t dots = text.find("..");
    return refused_at(fmt::format("the values {}", in_quotes(text)), [&] {
        return dots == std::string_view::npos
                   ? list_of(text)
                   : range_of(text.substr(0, dots), text.substr(dots + 2));
    });
}

}  // namespace astragal

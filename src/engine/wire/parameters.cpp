#include "engine/wire/parameters.hpp"

#include "engine/wire/values.hpp"

namespace astragal {
namespace {

bool help_repeats_name(const Parameter& parameter) {
    std::string words = parameter.name.substr(parameter.name.rfind('.') + 1);
    std::ranges::replace(words, '-', ' ');
    return std::ranges::any_of(std::array{"", "the ", "its ", "it is ", "it is in "},
                               [&](const char* start) { return parameter.help == start + words; });
}

/// The items of "attacker.supports" are described under "attacker.support-1" and so on, if at all.
std::vector<std::string> item_prefixes_of(const Parameter& list, std::span<const Parameter> all) {
    const std::string stem = list.name.substr(0, list.name.size() - 1);
    std::vector<std::string> prefixes;
    for (int item = 1; item <= list.most_items; ++item) {
        const std::string prefix = fmt::format("{}-{}", stem, item);
        const auto is_under = [&](const Parameter& each) { return each.name.starts_with(prefix); };
        if (std::ranges::none_of(all, is_under)) break;
        prefixes.push_back(prefix);
    }
    return prefixes;
}

}  // namespace

std::vector<protocol::Parameter> wire_parameters(std::span<const Parameter> parameters) {
    return list_of(parameters, [&](const Parameter& parameter) {
        return protocol::Parameter{.name = parameter.name,
                                   .help = parameter.help,
                                   .kind = parameter.kind,
                                   .least = parameter.least,
                                   .most = parameter.most,
                                   .choices = parameter.choices,
                                   .required = parameter.required,
                                   .fallback = parameter.fallback,
                                   .most_items = parameter.most_items,
                                   .is_listed = parameter.is_listed,
                                   .repeats_name = help_repeats_name(parameter),
                                   .item_prefixes = item_prefixes_of(parameter, parameters),
                                   .also = unless_empty(parameter.also)};
    });
}

std::vector<protocol::PointParameters> points_among(std::span<const Parameter> parameters) {
    std::vector<protocol::PointParameters> points;
    for (const Parameter& x : parameters) {
        if (x.kind != ValueKind::length || (x.name != "x" && !x.name.ends_with("-x"))) continue;
        const std::string y = x.name.substr(0, x.name.size() - 1) + 'y';
        if (std::ranges::count(parameters, y, &Parameter::name) == 0) continue;
        points.push_back({y == "y" ? "goal" : y.substr(0, y.size() - 2), x.name, y});
    }
    return points;
}

}  // namespace astragal

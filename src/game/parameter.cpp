#include "game/parameter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal {
namespace {

int parse_one(const Parameter& parameter, std::string_view text) {
    for (const auto& [alias, choice] : parameter.aliases) {
        if (same_name(text, alias)) text = choice;
    }
    switch (parameter.kind) {
        case ValueKind::flag: return static_cast<int>(parse_flag(text));
        case ValueKind::length: return Codec<Inches>::read({std::string(text)}).ticks;
        case ValueKind::choice:
            return static_cast<int>(choose_name("choice", text, parameter.choices));
        case ValueKind::name:
        case ValueKind::number: break;
    }
    try {
        return parse_int(text, parameter.least, parameter.most);
    } catch (const InputError& error) {
        if (!parameter.limited_by) throw;
        refuse("{} ({})", error.what(), parameter.limited_by->text());
    }
}

std::vector<int> parse_value(const Parameter& parameter, std::string_view text) {
    return refused_at(parameter.name, [&] {
        if (parameter.most_items == 0) return std::vector{parse_one(parameter, text)};
        std::vector<int> items;
        if (same_name(text, "none")) return items;
        for (const std::string_view item : split(text, ",")) {
            if (std::ssize(items) == parameter.most_items) {
                refuse("it takes at most {}, so {} is one too many", parameter.most_items,
                       in_quotes(item));
            }
            items.push_back(parse_one(parameter, item));
        }
        return items;
    });
}

const Parameter& parameter_called(std::string_view name, std::span<const Parameter> parameters) {
    const auto found = std::ranges::find_if(parameters, [&](const Parameter& each) {
        return same_name(name, each.name) || (!each.also.empty() && same_name(name, each.also));
    });
    return found != parameters.end() ? *found : choose_named("parameter", name, parameters);
}

/// `short=3/0` stands for `short=3 short/=0`, if another parameter is also called `short/`.
std::vector<std::string> with_pairs_split(std::span<const std::string> words,
                                          std::span<const Parameter> parameters) {
    std::vector<std::string> single;
    for (const std::string& word : words) {
        const std::size_t equals = word.find('=');
        const std::size_t slash = word.find('/', equals);
        const std::string second = word.substr(0, equals) + '/';
        const bool is_pair = slash != std::string::npos &&
                             std::ranges::any_of(parameters, [&](const Parameter& each) {
                                 return same_name(second, each.also);
                             });
        single.push_back(is_pair ? word.substr(0, slash) : word);
        if (is_pair) single.push_back(second + '=' + word.substr(slash + 1));
    }
    return single;
}

}  // namespace

std::string Parameter::values() const {
    switch (kind) {
        case ValueKind::flag: return "true|false";
        case ValueKind::length: return "inches";
        case ValueKind::name: return "text";
        case ValueKind::choice: return fmt::format("{}", fmt::join(choices, "|"));
        case ValueKind::number: break;
    }
    return fmt::format("{} to {}", least, most);
}

Arguments::Arguments(std::span<const Parameter> parameters, std::span<const std::string> words) {
    for (const std::string_view word : with_pairs_split(words, parameters)) {
        const std::size_t equals = word.find('=');
        const Parameter& parameter = parameter_called(word.substr(0, equals), parameters);
        if (is_given(parameter.name)) refuse("{}: given twice", parameter.name);
        Given& given = given_.emplace_back(Given{parameter.name});
        const bool is_bare = equals == std::string_view::npos;
        if (is_bare && parameter.kind != ValueKind::flag) {
            refuse("{0}: write {0}=VALUE, with no spaces", parameter.name);
        }
        const std::string_view text = is_bare ? "yes" : word.substr(equals + 1);
        if (parameter.kind == ValueKind::name) {
            given.text = refused_at(parameter.name,
                                    [&] { return Codec<std::string>::read({std::string(text)}); });
        } else {
            given.values = parse_value(parameter, text);
        }
    }
    Problems missing;
    for (const Parameter& parameter : parameters) {
        if (parameter.required && !is_given(parameter.name))
            missing.add({}, "{} is missing: {}", parameter.name, parameter.help);
    }
    missing.raise();
}

const Arguments::Given* Arguments::find(std::string_view name) const {
    const auto given = std::ranges::find(given_, name, &Given::name);
    return given != given_.end() ? &*given : nullptr;
}

std::optional<std::string_view> Arguments::text(std::string_view name) const {
    if (const Given* given = find(name)) return given->text;
    return std::nullopt;
}

std::optional<int> Arguments::number(std::string_view name) const {
    if (const Given* given = find(name)) return given->values.at(0);
    return std::nullopt;
}

std::optional<std::vector<int>> Arguments::list(std::string_view name) const {
    if (const Given* given = find(name)) return given->values;
    return std::nullopt;
}

std::optional<std::string> Arguments::first_given_under(std::string_view prefix) const {
    for (const Given& given : given_) {
        if (given.name.starts_with(prefix)) return given.name;
    }
    return std::nullopt;
}

}  // namespace astragal

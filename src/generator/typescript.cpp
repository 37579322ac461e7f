#include "generator/typescript.hpp"

#include "base/text.hpp"

namespace astragal::protocol {

std::string TypeScript::alias(const std::string& name, std::string_view type) {
    return declare(name, fmt::format("export type {} = {};\n", name, type));
}

std::string TypeScript::choice(const std::string& name, std::span<const std::string> texts) {
    return declare(name, fmt::format("export const every{0} = [\n  \"{1}\",\n] as const;\n"
                                     "export type {0} = (typeof every{0})[number];\n",
                                     name, fmt::join(texts, "\",\n  \"")));
}

std::string TypeScript::interface(const std::string& name, std::span<const std::string> fields,
                                  std::span<const std::string> bases) {
    // An interface with no fields would take any value at all.
    if (fields.empty())
        return alias(name, bases.empty() ? "Record<string, never>"
                                         : fmt::to_string(fmt::join(bases, " & ")));
    return declare(name, fmt::format("export interface {}{}{} {{\n  {};\n}}\n", name,
                                     bases.empty() ? "" : " extends ", fmt::join(bases, ", "),
                                     fmt::join(fields, ";\n  ")));
}

std::string TypeScript::constant(const std::string& name, std::string_view value) {
    return declare(name, fmt::format("export const {} = {};\n", name, value));
}

std::string TypeScript::declarations() const {
    std::string all;
    for (const auto& [name, text] : declarations_) all += '\n' + text;
    return all;
}

std::string TypeScript::name_for(std::string_view whole_name) {
    std::string name;
    for (const std::string_view part : split(whole_name, ":")) {
        // Namespaces are in lower case.
        if (part.front() >= 'A' && part.front() <= 'Z') name += part;
    }
    return name;
}

std::string TypeScript::list_of(const std::string& item) {
    return item.find(" | ") == std::string::npos ? item + "[]" : '(' + item + ")[]";
}

void TypeScript::declare_trees() {
    alias("Value", "string | number | boolean | Value[] | Entry");
    interface("Entry", std::array<std::string, 1>{"[key: string]: Value | undefined"});
}

std::string TypeScript::declare(const std::string& name, const std::string& text) {
    if (declarations_.try_emplace(name, text).first->second != text)
        throw std::logic_error(fmt::format("two of the protocol's types are called {}", name));
    return name;
}

}  // namespace astragal::protocol

// Prints web/src/protocol/generated.ts. See cmake/protocol.cmake.

#include <iostream>

#include "generator/typescript.hpp"
#include "geometry/inches.hpp"
#include "protocol/messages.hpp"
#include "protocol/routes.hpp"

namespace astragal::protocol {
namespace {

constexpr std::string_view heading =
    "// Generated from src/protocol, whose headers say what each field means. Do not edit it, but "
    "run\n"
    "// cmake --build build --target update-protocol\n";

template <class Body, class Answer>
std::string route_field(TypeScript& script, const Endpoint<Body, Answer>& route) {
    std::vector<std::string> parts;
    if (const auto stars = static_cast<std::size_t>(std::ranges::count(route.pattern, '*')))
        parts.push_back(
            fmt::format("words: [{}]", fmt::join(std::vector<std::string>(stars, "string"), ", ")));
    if constexpr (std::same_as<Body, Bytes>) {
        parts.emplace_back("body: Blob");
    } else if constexpr (!std::is_void_v<Body>) {
        parts.push_back("body: " + script.type_of<Body>());
    }
    std::string reply = "Blob";
    if constexpr (!std::same_as<Answer, Document>) reply = script.type_of<Answer>();
    return fmt::format("\"{} {}\": {{ request: {}; reply: {} }}", route.method, route.pattern,
                       parts.empty() ? "unknown" : fmt::format("{{ {} }}", fmt::join(parts, "; ")),
                       reply);
}

void declare_routes(TypeScript& script) {
    std::vector<std::string> fields;
    for_each_field<Api>([&](const char* /*name*/, auto member) {
        fields.push_back(route_field(script, api.*member));
    });
    script.interface("Routes", fields);
    script.type_of<Failure>();
}

void declare_messages(TypeScript& script) {
    std::vector<std::string> fields;
    boost::mp11::mp_for_each<Question>([&]<class Ask>(const Ask&) {
        fields.push_back(fmt::format("{}: {{ ask: {}; answer: {} }}", label_of<Ask>().text,
                                     script.type_of<Ask>(),
                                     script.type_of<typename Ask::Answer>()));
    });
    script.interface("Questions", fields);
    script.alias("Act", script.type_of<Act>());
    script.alias("Incoming", script.type_of<Incoming>());
    script.alias("Handle", script.type_of<Handle>());
    script.alias("Army", script.type_of<Army>());
    script.alias("NewStudy", script.type_of<NewStudy>());
    script.type_of<Numbered>();
    script.type_of<Revised>();
}

void declare_constants(TypeScript& script) {
    std::vector<std::string> works;
    for (const Emblem emblem : every<Emblem>) {
        if (is_work(emblem)) works.push_back(name_of(emblem));
    }
    script.choice("Work", works);
    script.constant("longestLength", fmt::to_string(longest_length.value()));
}

}  // namespace
}  // namespace astragal::protocol

int main() try {
    using namespace astragal::protocol;
    TypeScript script;
    declare_routes(script);
    declare_messages(script);
    declare_constants(script);
    std::cout << heading << script.declarations() << std::flush;
    return std::cout ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

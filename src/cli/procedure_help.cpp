#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/print.hpp"

namespace astragal {

void procedure_help(std::string_view command, const Invocation& call, Console& console) {
    constexpr std::size_t widest_inline = 40;
    const Rulebook book = rulebook_for(call);
    const std::vector<Procedure> procedures = book.rules().procedures();
    std::ostream& out = *console.out.stream;
    if (call.words.size() < 2) {
        Table table{fmt::format("Procedures of {}", book.set().name), {"", ""}};
        for (const Procedure& each : procedures) table.rows.push_back({each.name, each.summary});
        print_table(console.out, table);
        return;
    }

    const Procedure& procedure = choose_named("procedure", call.words[1], procedures);
    out << procedure.summary << "\n\n";
    Table table{"", {"Parameter", "Takes", "Default", "Meaning"}};
    std::vector<std::vector<std::string>> long_lists;
    for (const Parameter& parameter : procedure.parameters) {
        if (!parameter.is_listed) continue;
        std::string values = parameter.values();
        if (values.size() > widest_inline) {
            auto list = std::ranges::find(long_lists, parameter.choices);
            if (list == long_lists.end()) list = long_lists.insert(list, parameter.choices);
            values = fmt::format("see ({})", list - long_lists.begin() + 1);
        }
        if (values.empty()) values = "none to choose from";
        if (parameter.most_items > 0) values.insert(0, "a list; ");
        table.rows.push_back({parameter.name, values,
                              parameter.fallback.value_or(parameter.required ? "required" : ""),
                              parameter.help});
    }
    if (!table.rows.empty()) {
        print_table(console.out, table);
        out << '\n';
    }
    for (std::size_t i = 0; i < long_lists.size(); ++i) {
        print_wrapped(console.out, fmt::format("{}", fmt::join(long_lists[i], ", ")),
                      fmt::format("({}) ", i + 1));
        out << '\n';
    }
    if (!procedure.notes.empty()) {
        print_wrapped(console.out, procedure.notes);
        out << '\n';
    }
    out << styled(console.out, Style::bold, "Example") << "\n  "
        << trimmed(fmt::format("astragal {} {} {} {}", command, book.set().name, procedure.name,
                               procedure.example))
        << '\n';
}

}  // namespace astragal

#include "cli/completion.hpp"

#include "cli/library_names.hpp"
#include "formats/scenario_file.hpp"
#include "players/player.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

using Offers = std::vector<std::string>;

template <class Items>
Offers names_offered(const Items& items) {
    Offers names;
    for (const auto& item : items) names.emplace_back(item.name);
    return names;
}

/// Each of `values` after what has been typed, up to the last of `marks`.
Offers offers_after(const std::string& begun, const char* marks, Offers values) {
    for (std::string& value : values) value.insert(0, begun, 0, begun.find_last_of(marks) + 1);
    return values;
}

/// For a word of a command's form, such as "RULESET|SCENARIO".
Offers offers_for(std::string_view placeholder, const std::string& begun) {
    Offers offers = library_names_for(placeholder, {});
    const auto add = [&](const Offers& more) {
        offers.insert(offers.end(), more.begin(), more.end());
    };
    for (const std::string_view kind : split(placeholder, "[]|,.")) {
        const bool is_scenario = kind == "SCENARIO" || kind == "OTHER";
        if (kind == "RULESET") add(names_offered(rule_sets()));
        if (kind == "KIND") add(offers_after(begun, ",", names_of<PlayerKind>()));
        if (kind == "SIDE") add({"1", "2"});
        if (kind == "SHARE") add({"none", "quarter", "third", "half", "all"});
        if (kind == "SAVE") add(names_offered(shipped_saves()));
        if (kind == "ARMY" || kind == "LIST") add(names_offered(shipped_lists()));
        if (is_scenario || kind == "NAME") add(names_offered(shipped_scenarios()));
        if (is_scenario || kind == "SAVE" || kind == "ARMY" || kind == "FILE" || kind == "HOUSE" ||
            kind == "FOLDER")
            offers.emplace_back(any_file);
    }
    return offers;
}

Offers parameters_offered(const Procedure& procedure, const std::string& begun) {
    const std::size_t sign = begun.find('=');
    if (sign != std::string::npos) {
        const Parameter& parameter =
            choose_named("parameter", begun.substr(0, sign), procedure.parameters);
        const bool is_flag = parameter.kind == ValueKind::flag;
        return offers_after(begun, "=,", is_flag ? Offers{"yes", "no"} : parameter.choices);
    }
    Offers offers;
    for (const Parameter& parameter : procedure.parameters) {
        if (parameter.is_listed || begun.find('.') != std::string::npos)
            offers.push_back(parameter.name + '=');
    }
    return offers;
}

/// `words` are a rule set, a procedure and any arguments, which may add outcomes.
Offers outcomes_offered(std::span<const std::string> words, const std::string& begun) {
    if (words.size() < 2) return {};
    const Situation situation =
        Rulebook(find_rule_set(words[0])).rules().situation(words[1], words.subspan(2));
    return offers_after(begun, ",", names_offered(situation.outcomes));
}

Offers offers_in(const Subcommand& command, std::span<const std::string> before,
                 const std::string& begun) {
    Offers words;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (!before[i].starts_with('-')) {
            words.push_back(before[i]);
        } else if (const auto known = find_name(before[i], command.flags)) {
            const Flag& flag = command.flag(command.flags[*known]);
            if (flag.value.empty() || ++i < before.size()) continue;
            return flag.name == "--together" ? outcomes_offered(words, begun)
                                             : offers_for(flag.takes(), begun);
        }
    }
    if (begun.starts_with('-')) {
        Offers flags = command.flags;
        flags.emplace_back("--help");
        std::erase_if(flags,
                      [&](const std::string& flag) { return find_name(flag, before).has_value(); });
        return flags;
    }
    if (command.takes_procedure() && !words.empty()) {
        const std::vector<Procedure> procedures =
            Rulebook(find_rule_set(words[0])).rules().procedures();
        if (words.size() == 1) return names_offered(procedures);
        return parameters_offered(choose_named("procedure", words[1], procedures), begun);
    }
    const std::vector<std::string_view> form = split(command.arguments);
    if (words.size() >= form.size() && command.arguments.ends_with("[FILE...]"))
        return offers_for(form.back(), begun);
    return words.size() < form.size() ? offers_for(form[words.size()], begun) : Offers{};
}

Offers all_offers(std::span<const std::string> before, const std::string& begun) {
    if (!before.empty() && same_name(before.front(), "help")) before = before.subspan(1);
    if (before.empty())
        return begun.starts_with('-') ? Offers{"--help", "--version"}
                                      : names_offered(subcommands());
    try {
        return offers_in(choose_named("command", before.front(), subcommands()), before.subspan(1),
                         begun);
    } catch (const InputError&) {
        // A message would be printed in the middle of the line that is being typed.
        return {};
    }
}

}  // namespace

std::vector<std::string> completions(std::span<const std::string> typed) {
    if (typed.empty()) return {};
    const std::string& begun = typed.back();
    Offers offers = all_offers(typed.first(typed.size() - 1), begun);
    std::erase_if(offers, [&](const std::string& offer) {
        return offer != any_file && !canonical(offer).starts_with(canonical(begun));
    });
    std::ranges::sort(offers);
    offers.erase(std::ranges::unique(offers).begin(), offers.end());
    return offers;
}

}  // namespace astragal

#include "cli/human.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/ask.hpp"
#include "cli/games.hpp"
#include "cli/map.hpp"
#include "cli/narrator.hpp"
#include "cli/odds_chart.hpp"
#include "cli/print.hpp"
#include "dice/enumerated_dice.hpp"
#include "engine/limits.hpp"
#include "formats/ledger.hpp"
#include "game/command_text.hpp"
#include "odds/outcomes.hpp"

namespace astragal {
namespace {

/// Commands to the program itself, which are the same under every rule set.
const std::vector<Usage>& table_usages() {
    static const std::vector<Usage> usages{
        {"odds", "COMMAND", "the odds of a fight or a shot, before you commit to it"},
        {"hint", "", "what the computer would do here, after looking ahead"},
        {"measure", "UNIT", "the distance to its nearest enemies, and how far each reaches"},
        {"map", "", "draw the table"},
        {"units", "", "list both armies"},
        {"rule", "ID", "read a rule"},
        {"undo", "", "take back your last order, unless dice were rolled"},
        {"help", "", "list what is legal now"},
        {"quit", "", "stop here; a saved game can be resumed"},
    };
    return usages;
}

std::string option_text(const Option& option, const UnitNames& names) {
    std::string text = option.verb;
    if (option.reach) text += fmt::format(" {}", *option.reach);
    if (!option.targets.empty()) text += " at";
    for (const UnitId target : option.targets) text += ' ' + names.handle(target);
    return text;
}

std::string ranges_text(const Piece& piece) {
    std::vector<std::string> ranges;
    ranges.reserve(piece.ranges.size());
    for (const Range& range : piece.ranges)
        ranges.push_back(fmt::format("{} {}", range.verb, range.reach));
    return fmt::format("{}", fmt::join(ranges, ", "));
}

void print_shop(const Screen& screen, const Shop& shop) {
    Table table{fmt::format("Spent: {} of {} points", shop.spent, shop.budget),
                {"", "points", "bought", ""}};
    for (const Shop::Ware& ware : shop.wares) {
        table.rows.push_back(
            {ware.name, std::to_string(ware.price), std::to_string(ware.count), ware.help});
    }
    print_table(screen, table);
}

void print_help(const Screen& screen, const Prompt& prompt, const Scenario& scenario) {
    const UnitNames& names = scenario.names;
    Table commands{prompt.question, {"", ""}};
    for (const auto& usages : {prompt.usages, table_usages()}) {
        for (const Usage& usage : usages) {
            if (usage.verb == "measure" && !scenario.is_measured) continue;
            commands.rows.push_back(
                {usage.verb + ' ' + usage.arguments,
                 usage.typing.empty() ? usage.help : usage.help + "; " + usage.typing});
            for (const Slot& slot : usage.slots) {
                if (slot.choices.size() <= most_choices_in_line) continue;
                commands.rows.push_back({"", fmt::format("{} is {}", upper_case(slot.name),
                                                         fmt::join(slot.choices, "|"))});
            }
        }
    }
    print_table(screen, commands);

    if (prompt.shop) print_shop(screen, *prompt.shop);
    Table units{"Your units can", {"", ""}};
    for (const Option& option : prompt.options) {
        if (units.rows.empty() || units.rows.back().front() != names.label(option.unit)) {
            units.rows.push_back({names.label(option.unit), option_text(option, names)});
        } else {
            units.rows.back().back() += "; " + option_text(option, names);
        }
    }
    if (!units.rows.empty()) print_table(screen, units);
    for (const Due& due : prompt.dues) *screen.stream << due.text << '\n';
}

/// A player cannot ask for a sample here, so a roll that is too large is estimated for him.
void print_roll(const Screen& screen, const Forecast& roll, const Situation& situation) {
    const std::size_t chief = outcome_called(roll.outcome, situation);
    Outcome titled = situation.outcomes[chief];
    titled.caption = fmt::format("{}, {}", roll.title, titled.title());
    try {
        print_chart(screen, titled, exact_odds_of(situation, chief));
    } catch (const TooManyWays&) {
        const auto [odds, rolls] = estimate_odds(
            situation, {limits::full_sample, [] { return std::chrono::steady_clock::now(); }});
        print_chart(screen, titled, odds[chief], intervals_of(odds[chief], rolls));
        *screen.stream << fmt::format("  Estimated from {}, as there are too many ways to count.\n",
                                      Count{rolls, "roll"});
    }
}

void print_forecast(const Screen& screen, const Rulebook& book, std::span<const Forecast> rolls) {
    if (rolls.empty()) *screen.stream << "That leads to no roll, as things stand.\n";
    for (const Forecast& roll : rolls) {
        print_roll(screen, roll, book.rules().situation(roll.call.procedure, roll.call.arguments));
    }
}

const Piece& piece_called(std::string_view word, const Picture& picture, const View& view) {
    UnitNames names = view.scenario().names;
    for (const RosterEntry& entry : picture.entries) {
        if (!entry.name.empty()) names.rename(entry.unit, entry.name);
    }
    const UnitId unit = names.find(word, view.side());
    const auto piece = std::ranges::find(picture.pieces, names.handle(unit), &Piece::handle);
    if (piece == picture.pieces.end()) refuse("{} is not on the table", names.label(unit));
    return *piece;
}

void print_distances(const Screen& screen, const View& view, std::string_view name) {
    constexpr std::size_t most_listed = 6;
    const Picture picture = view.picture();
    const Piece& unit = piece_called(name, picture, view);
    std::multimap<Inches, const Piece*> enemies;
    for (const Piece& piece : picture.pieces) {
        if (piece.side != unit.side) enemies.emplace(gap(unit.base, piece.base), &piece);
    }
    Table table{unit.handle + ' ' + ranges_text(unit), {"", "gap", "lies", "it"}};
    for (const auto& [apart, enemy] : enemies) {
        if (table.rows.size() == most_listed) break;
        const Bearing way = Bearing::along(enemy->base.centre - unit.base.centre);
        table.rows.push_back(
            {enemy->handle, apart.text(), std::string(way.compass_point()), ranges_text(*enemy)});
    }
    print_table(screen, table);
}

void print_hint(const Screen& screen, const Session& session, std::size_t seat, Player& hint_player,
                const Screen& progress) {
    *screen.stream << fmt::format(
        "Hint: {}\n", session.game().spell(decision_of(hint_player, session, seat, progress)));
    for (const std::string& line : hint_player.plan_in_words(session.view(seat)))
        print_wrapped(screen, line, "  ");
}

/// Refuses too many words or too few after a word for the table.
void check_form(std::string_view verb, std::string_view rest) {
    const auto usage = std::ranges::find(table_usages(), verb, &Usage::verb);
    if (usage == table_usages().end() || usage->arguments.empty() == rest.empty()) return;
    if (!rest.empty()) refuse("{} takes no more words, so leave out {}", verb, in_quotes(rest));
    refuse("{} {}: something is missing at the end", verb, usage->arguments);
}

/// For an unknown verb, suggests the nearest that is of use now, the table's own included.
Command parse_order(const Game& game, const View& view, std::string_view line) {
    try {
        return game.parse(line);
    } catch (const InputError& error) {
        if (!std::string_view(error.what()).starts_with("unknown command")) throw;
        std::vector<std::string> verbs;
        for (const auto& usages : {view.prompt().usages, table_usages()}) {
            for (const Usage& usage : usages) verbs.push_back(usage.verb);
        }
        throw InputError(unknown_name("command", split(line).front(), verbs));
    }
}

/// Answers a line that only looks at the game. False if it is not one.
bool look(const Session& session, const View& view, std::string_view verb, std::string_view rest,
          const Screen& screen) {
    if (verb == "help" || verb == "?") {
        print_help(screen, view.prompt(), view.scenario());
    } else if (verb == "map") {
        print_map(screen, view.scenario(), view.picture());
    } else if (verb == "measure") {
        if (!view.scenario().is_measured) refuse("these rules have areas, and measure nothing");
        print_distances(screen, view, rest);
    } else if (verb == "units") {
        print_rosters(screen, view.picture());
    } else if (verb == "rule") {
        const Ledger ledger = ledger_of(session.rulebook());
        const RuleText& rule = ledger.find(rest);
        print_wrapped(screen, rule.text.text,
                      fmt::format("{} ({}) ", marked_id(rule), rule.origin));
        if (rule.is_amended) print_wrapped(screen, ledger.house_rules());
    } else if (verb == "odds") {
        print_forecast(screen, session.rulebook(), view.forecast(rest));
    } else {
        return false;
    }
    return true;
}

}  // namespace

void print_gamble(const Screen& screen, const Session& session, std::size_t seat) {
    const std::optional<Gamble> gamble = session.view(seat).prompt().gamble;
    if (!gamble) return;
    const auto& [procedure, arguments] = gamble->roll.call;
    Advice advice = advise(session.rulebook().rules().procedure(procedure), arguments);
    std::erase_if(advice.prospects,
                  [&](const Prospect& each) { return each.choice > gamble->most; });
    print_advice(screen, advice);
    *screen.stream << fmt::format("Type {} N, or {} N to leave a standing choice.\n",
                                  gamble->command, gamble->standing_command);
}

std::optional<Session::Events> take_human_command(Session& session, std::size_t seat,
                                                  Player& hint_player, const Session::Ask& ask,
                                                  Console& console, const Screen& screen) {
    while (true) {
        const View view = session.view(seat);
        const std::string& side = view.scenario().sides[session.seats()[seat].side];
        const auto typed = console.read_line(side + "> ");
        if (!typed) return std::nullopt;
        const std::string_view line = trimmed(*typed);
        if (line.empty()) continue;
        const std::string verb = canonical(split(line).front());
        const std::string_view rest = trimmed(line.substr(verb.size()));
        try {
            check_form(verb, rest);
            if (verb == "quit" || verb == "exit") return std::nullopt;
            if (verb == "undo") return session.undo(seat);
            if (verb == "hint") {
                print_hint(screen, session, seat, hint_player, console.err);
                continue;
            }
            if (look(session, view, verb, rest, screen)) continue;
            return session.submit(seat, parse_order(session.game(), view, line), ask);
        } catch (const EndOfInput&) {
            throw;
        } catch (const Mistyped& error) {
            screen.stream->flush();
            *console.err.stream << "Refused: " << error.syntax() << ": " << error.what() << '\n';
        } catch (const InputError& error) {
            screen.stream->flush();
            *console.err.stream << "Refused: " << error.what() << '\n';
        }
    }
}

}  // namespace astragal

#include "engine/wire/prompts.hpp"

#include "engine/wire/pieces.hpp"
#include "engine/wire/values.hpp"
#include "game/common_commands.hpp"

namespace astragal {
namespace {

std::vector<protocol::WholeCommand> answers_among(std::span<const Usage> usages) {
    std::vector<protocol::WholeCommand> answers;
    for (const Usage& usage : usages) {
        const bool is_whole =
            usage.slots.empty() ? usage.arguments.empty() : usage.slots.front().is_optional;
        if (is_whole && usage.verb != Concede::verb) answers.push_back({usage.verb, usage.help});
    }
    return answers;
}

bool is_for_groups(const Usage& usage) {
    return !usage.slots.empty() && usage.slots.front().kind == Slot::Kind::units;
}

protocol::NumberSlot wire_number(const Slot& slot) {
    return {slot.name, slot.least, slot.most, slot.is_optional};
}

protocol::Forecast wire_forecast(const Forecast& forecast) {
    return {forecast.title, {forecast.call.procedure, forecast.call.arguments}, forecast.outcome};
}

protocol::Gamble wire_gamble(const Gamble& gamble) {
    return {.roll = wire_forecast(gamble.roll),
            .most = gamble.most,
            .command = gamble.command,
            .umpires_command = gamble.umpires_command,
            .standing_command = gamble.standing_command};
}

std::vector<protocol::Shift> wire_shifts(const std::vector<Piece>& pieces) {
    return list_of(pieces, [](const Piece& piece) {
        return protocol::Shift{piece.handle, wire_piece(piece)};
    });
}

protocol::Sequel wire_sequel(const Sequel& sequel) {
    return {wire_shifts(sequel.moved), sequel.account};
}

}  // namespace

protocol::Prompt wire_prompt(const View& view, const PageFacts& facts) {
    const Prompt prompt = view.prompt();
    const UnitNames& names = view.scenario().names;
    const auto wire_option = [&](const Option& option) {
        return protocol::Option{.unit = names.handle(option.unit),
                                .verb = option.verb,
                                .is_main = option.reach || view.progress().turn == 0,
                                .targets = wire_handles(option.targets, names)};
    };
    const auto wire_due = [&](const Due& due) {
        return protocol::Due{due.text, due.verb, wire_handles(due.units, names), due.is_owed};
    };
    protocol::Prompt told{.advice = prompt.advice.empty() ? prompt.question : prompt.advice,
                          .about = wire_handles(prompt.about, names),
                          .answers = answers_among(prompt.usages),
                          .has_group_orders = std::ranges::any_of(prompt.usages, is_for_groups),
                          .ready = list_of(prompt.options, wire_option),
                          .dues = list_of(prompt.dues, wire_due),
                          .shop = prompt.shop,
                          .gamble = if_any(prompt.gamble, wire_gamble)};
    for (const protocol::WholeCommand& answer : told.answers) {
        if (answer.command == Done::verb) told.ending = answer.command;
        if (answer.command == facts.wait_verb) told.waiting = answer.command;
    }
    // With no ending beside it, to wait is merely the answer to a question.
    if (!told.ending) told.waiting.reset();
    return told;
}

protocol::Order wire_order(const OfferedOrder& order, const UnitNames& names) {
    return {.verb = order.verb,
            .title = order.title,
            .help = order.help,
            .needs = order.needs,
            .command = order.command,
            .targets = wire_handles(order.targets, names),
            .takes_friends = order.takes_friends,
            .number = if_any(order.number, wire_number),
            .area = order.area,
            .refusal = order.refusal};
}

protocol::Preview wire_preview(const Preview& preview) {
    return {.command = preview.command,
            .refusal = preview.refusal,
            .stance = if_any(preview.end, wire_stance),
            .moved = if_any(preview.moved, wire_shifts),
            .marks = list_of(preview.marks, wire_mark),
            .forecasts = list_of(preview.forecasts, wire_forecast),
            .sequel = if_any(preview.sequel, wire_sequel)};
}

}  // namespace astragal

#include "engine/wire/prompts.hpp"

#include "engine/wire/reference.hpp"
#include "engine/wire/steps.hpp"
#include "game/common_commands.hpp"

namespace astragal {
namespace {

json::array answers_json(std::span<const Usage> usages) {
    json::array answers;
    for (const Usage& usage : usages) {
        const bool is_whole =
            usage.slots.empty() ? usage.arguments.empty() : usage.slots.front().is_optional;
        if (is_whole && usage.verb != Concede::verb)
            answers.push_back(json::object{{"command", usage.verb}, {"help", usage.help}});
    }
    return answers;
}

bool is_for_groups(const Usage& usage) {
    return !usage.slots.empty() && usage.slots.front().kind == Slot::Kind::units;
}

json::object number_json(const Slot& slot) {
    return {{"name", slot.name},
            {"least", slot.least},
            {"most", slot.most},
            {"isOptional", slot.is_optional}};
}

json::object forecast_json(const Forecast& forecast) {
    const json::object call{{"procedure", forecast.call.procedure},
                            {"arguments", array_of(forecast.call.arguments)}};
    return {{"title", forecast.title}, {"call", call}, {"outcome", forecast.outcome}};
}

json::object shop_json(const Shop& shop) {
    const auto ware_json = [](const Shop::Ware& ware) {
        return json::object{
            {"name", ware.name}, {"help", ware.help}, {"price", ware.price}, {"count", ware.count}};
    };
    return {
        {"wares", array_of(shop.wares, ware_json)}, {"spent", shop.spent}, {"budget", shop.budget}};
}

json::object gamble_json(const Gamble& gamble) {
    return {{"roll", forecast_json(gamble.roll)},
            {"most", gamble.most},
            {"command", gamble.command},
            {"umpiresCommand", gamble.umpires_command},
            {"standingCommand", gamble.standing_command}};
}

json::array moved_json(const std::vector<Piece>& pieces) {
    return array_of(pieces, [](const Piece& piece) {
        return json::object{{"unit", piece.handle}, {"piece", piece_json(piece)}};
    });
}

json::object sequel_json(const Sequel& sequel) {
    return {{"moved", moved_json(sequel.moved)}, {"account", array_of(sequel.account)}};
}

}  // namespace

json::object prompt_json(const View& view) {
    const Prompt prompt = view.prompt();
    const UnitNames& names = view.scenario().names;
    const auto option_json = [&](const Option& option) {
        return json::object{{"unit", names.handle(option.unit)},
                            {"verb", option.verb},
                            {"isMain", option.reach || view.progress().turn == 0},
                            {"targets", handles_json(option.targets, names)}};
    };
    const auto due_json = [&](const Due& due) {
        return json::object{
            {"text", due.text}, {"verb", due.verb}, {"units", handles_json(due.units, names)}};
    };
    return {{"advice", prompt.advice.empty() ? prompt.question : prompt.advice},
            {"about", handles_json(prompt.about, names)},
            {"answers", answers_json(prompt.usages)},
            {"hasGroupOrders", std::ranges::any_of(prompt.usages, is_for_groups)},
            {"ready", array_of(prompt.options, option_json)},
            {"dues", array_of(prompt.dues, due_json)},
            {"shop", or_null(prompt.shop, shop_json)},
            {"gamble", or_null(prompt.gamble, gamble_json)}};
}

json::object order_json(const OfferedOrder& order, const UnitNames& names) {
    return {{"verb", order.verb},
            {"title", order.title},
            {"help", order.help},
            {"needs", name_of(order.needs)},
            {"command", order.command},
            {"targets", handles_json(order.targets, names)},
            {"takesFriends", order.takes_friends},
            {"number", or_null(order.number, number_json)},
            {"area", or_null(order.area)},
            {"refusal", or_null(order.refusal)}};
}

json::object preview_json(const Preview& preview) {
    return {{"command", or_null(preview.command)},
            {"refusal", or_null(preview.refusal)},
            {"stance", or_null(preview.end, stance_json)},
            {"moved", or_null(preview.moved, moved_json)},
            {"marks", array_of(preview.marks, mark_json)},
            {"forecasts", array_of(preview.forecasts, forecast_json)},
            {"sequel", or_null(preview.sequel, sequel_json)}};
}

json::object task_json(const Task& task) {
    return {{"verb", task.verb},
            {"title", task.title},
            {"parameters", array_of(task.parameters, parameter_json)},
            {"refusal", task.refusal.empty() ? json::value() : json::string(task.refusal)}};
}

json::object roll_json(const Roll& roll) {
    return {{"text", roll.text()},
            {"who", roll.label.who},
            {"what", roll.label.what},
            {"count", roll.count},
            {"sides", roll.sides},
            {"target", roll.target},
            {"countsSixes", roll.counts_sixes}};
}

}  // namespace astragal

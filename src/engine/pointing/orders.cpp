#include "engine/pointing/orders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/pointing/preview.hpp"

namespace astragal {
namespace {

bool is_for(const Usage& usage, std::size_t units) {
    if (usage.slots.empty() || usage.is_for_umpire) return false;
    const Slot::Kind first = usage.slots.front().kind;
    return first == Slot::Kind::units || (first == Slot::Kind::unit && units == 1);
}

/// Adds an order for each way of filling the `slots` that are choices.
void expand(OfferedOrder order, std::span<const Slot> slots, bool is_aimed,
            std::vector<OfferedOrder>& orders) {
    if (!slots.empty() && slots.front().kind == Slot::Kind::choice) {
        for (const std::string& choice : slots.front().choices) {
            OfferedOrder chosen = order;
            chosen.title += ' ' + choice;
            chosen.command += ' ' + choice;
            expand(std::move(chosen), slots.subspan(1), is_aimed, orders);
        }
        return;
    }
    if (!slots.empty()) {
        const Slot& next = slots.front();
        if (next.kind == Slot::Kind::number) order.number = next;
        if (next.kind == Slot::Kind::point) order.needs = is_aimed ? Need::point : Need::place;
        if (order.needs == Need::point && slots.size() > 1) order.number = slots[1];
        if (next.kind == Slot::Kind::length) order.needs = Need::distance;
        if (next.kind == Slot::Kind::target) order.needs = Need::target;
        if (order.needs == Need::target && slots.size() > 1 && slots[1].kind == Slot::Kind::number)
            order.number = slots[1];
    }
    orders.push_back(std::move(order));
}

/// Nothing if any of the commands is legal; otherwise the first refusal.
std::optional<std::string> refusal_of_all(const View& view, std::span<const std::string> commands) {
    const auto is_legal = [&](const std::string& command) { return !refusal_of(view, command); };
    if (std::ranges::any_of(commands, is_legal)) return std::nullopt;
    return refusal_of(view, commands.front());
}

std::vector<std::string> numbered(const OfferedOrder& order) {
    constexpr int most_tried = 32;
    std::vector<std::string> commands;
    if (!order.number || order.number->is_optional) commands.push_back(order.command);
    if (!order.number) return commands;
    const int last = std::min(order.number->most, order.number->least + most_tried);
    for (int number = order.number->least; number <= last; ++number)
        commands.push_back(fmt::format("{} {}", order.command, number));
    return commands;
}

std::vector<std::string> short_steps(const OfferedOrder& order, const Base& base) {
    std::vector<std::string> commands;
    const auto add_steps = [&](double step) {
        for (const Vec way : {base.forward, -base.forward, base.right(), -base.right()})
            commands.push_back(with_place(order.command, base.front() + way * step));
    };
    if (order.needs == Need::place) add_steps(0.25);
    // Far enough to aim at, and for a unit on a wall to be clear of it.
    add_steps(base.radius + 2);
    add_steps(2 * base.radius + 4);
    return commands;
}

/// With no legal target, the nearest piece gives the reason.
void find_targets(const View& view, const Picture& picture, const Piece& own, OfferedOrder& order) {
    std::optional<Inches> nearest;
    order.refusal = "there is no enemy on the table";
    for (const Piece& piece : picture.pieces) {
        if (&piece == &own || (piece.side == own.side && !order.takes_friends)) continue;
        auto refusal = refusal_of(view, order.command + ' ' + piece.handle);
        const Inches distance = length(piece.base.centre - own.base.centre);
        if (!refusal) {
            order.targets.push_back(view.scenario().names.find(piece.handle));
        } else if (!nearest || distance < *nearest) {
            nearest = distance;
            order.refusal = std::move(refusal);
        }
    }
    if (!order.targets.empty()) order.refusal.reset();
}

/// That in which the arrow of a legal command would end.
std::optional<std::size_t> area_of(const View& view, const std::string& command) {
    const std::vector<Area>& areas = view.scenario().terrain.areas.all();
    const Preview preview = preview_of(view, command);
    // One that moves pieces at once may shift the arrows of others.
    if (preview.moved && !preview.moved->empty()) return std::nullopt;
    for (const Mark& mark : preview.marks) {
        if (mark.kind != Mark::Kind::order || mark.is_past) continue;
        const auto holds = [&](const Area& area) {
            return area.outline.contains(mark.points.back());
        };
        return std::ranges::find_if(areas, holds) - areas.begin();
    }
    return std::nullopt;
}

}  // namespace

std::vector<OfferedOrder> orders_for(const View& view, std::span<const UnitId> units) {
    std::vector<std::string> handles;
    for (const UnitId unit : units) handles.push_back(view.scenario().names.handle(unit));
    const Picture picture = view.picture();
    const Piece* leader = handles.empty() ? nullptr : piece_of(picture, handles.front());
    if (leader == nullptr) return {};

    std::vector<OfferedOrder> orders;
    for (const Usage& usage : view.prompt().usages) {
        if (!is_for(usage, units.size())) continue;
        const std::string command = fmt::format("{} {}", usage.verb, fmt::join(handles, ","));
        OfferedOrder bare{usage.verb, usage.verb, usage.help, command};
        bare.takes_friends = usage.takes_friends;
        expand(bare, std::span(usage.slots).subspan(1), usage.is_aimed, orders);
        if (units.size() > 1 && orders.back().needs == Need::target && usage.slots[1].is_optional) {
            orders.push_back(bare);
            orders.back().title += " the nearest";
        }
    }
    for (OfferedOrder& order : orders) {
        if (order.needs == Need::target) {
            find_targets(view, picture, *leader, order);
        } else {
            const bool is_placed = order.needs == Need::place || order.needs == Need::point;
            order.refusal = refusal_of_all(
                view, is_placed ? short_steps(order, leader->base) : numbered(order));
            if (!view.scenario().is_measured && !order.refusal && !order.number)
                order.area = area_of(view, order.command);
        }
    }
    return orders;
}

}  // namespace astragal

#include "armies/draft_sides.hpp"
#include "engine/routes/endpoints.hpp"
#include "engine/wire/army_lists.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/workshop.hpp"

namespace astragal {
namespace {

protocol::ArmyLists show_army_lists(const RequestContext& context) {
    return wire_army_lists(shipped_rulebook(context.parameters[0]));
}

protocol::ArmyCheck check_army_draft(const RequestContext& /*context*/,
                                     const protocol::ArmyDraft& draft) {
    return wire_check(check_army(entry_in(draft.army, "army"), house_in(draft.house)));
}

protocol::LoadedArmy load_army(const RequestContext& /*context*/,
                               const protocol::ArmyToLoad& form) {
    const QuickBattle loaded = with_army_loaded(entry_in(form.scenario, "scenario"), form.side,
                                                army_file_in(form.army, "army"));
    return {wire_entry(loaded.scenario), loaded.notes};
}

protocol::SideAsArmy give_side_as_army(const RequestContext& /*context*/,
                                       const protocol::SideToKeep& form) {
    SideAsArmy army = side_as_army(entry_in(form.scenario, "scenario"), form.side);
    return {std::move(army.name), std::move(army.toml)};
}

}  // namespace

std::span<const Route> army_list_routes() {
    using enum Route::Access;
    constexpr std::size_t files = limits::new_game_bytes;
    static constexpr std::array routes{
        route<&Api::army_lists, on_queue<Queue::quick, show_army_lists>>(anyone),
        route<&Api::check_army, on_queue<Queue::general, check_army_draft>>(guest, files),
        route<&Api::load_army, on_queue<Queue::general, load_army>>(host, files),
        route<&Api::side_as_army, on_queue<Queue::general, give_side_as_army>>(host, files),
    };
    return routes;
}

}  // namespace astragal

#include "game/table_play.hpp"
#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/actions/days.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/actions/fire.hpp"
#include "rules/marnon/actions/hiding.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/actions/shoot.hpp"
#include "rules/marnon/actions/underground.hpp"
#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/table/clock.hpp"
#include "rules/marnon/table/corrections.hpp"
#include "rules/marnon/table/secrets.hpp"

namespace astragal::marnon {
namespace {

// On screen the hidden roster is called each turn, from what units are seen to do. Here a unit
// leaves it when the umpire says so, or enters anything that it does in the open (MA-15).

void come_into_sight(Scene& scene, UnitId id) {
    if (!std::exchange(scene.unit(id).is_hidden, false)) return;
    scene.log.note({ma(15)}, "{} comes into sight.", scene.name(id));
    if (scene.outlook_of(id).mine_of(id) == nullptr) return;
    leave_mine(scene, id);
    scene.log
        .note({ma(15)},
              "{} stops digging, since the umpire has brought it into sight. Its tunnel stands.",
              scene.name(id))
        .only_for(scene.side_of(id))
        .as(Event::Kind::notice);
}

struct Show {
    static constexpr auto verb = "show";
    static constexpr auto title = "Show it: it has come out of hiding";

    UnitId unit{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && siege.unit(unit).is_hidden;
    }
    void resolve(Scene& scene) const { come_into_sight(scene, unit); }
};

template <Action Facts>
struct InSight : Facts {
    void resolve(Scene& scene) const {
        come_into_sight(scene, this->unit);
        Facts::resolve(scene);
    }
};

struct RepelEntry : InSight<action::Repel> {
    void resolve(Scene& scene) const {
        come_into_sight(scene, target);
        InSight::resolve(scene);
    }
};

// The screen tells of an order in secret, and of a march as it measures it. Here the log is told
// what the umpire has said.

template <Action Facts>
struct OrderEntry : InSight<Facts> {
    void resolve(Scene& scene) const {
        InSight<Facts>::resolve(scene);
        announce_order(scene, this->unit);
    }
};

struct ManEntry : InSight<action::Man> {
    void resolve(Scene& scene) const {
        InSight::resolve(scene);
        scene.log.note({ma(4)}, "{} goes up on {}.", scene.name(unit), scene.name(target));
    }
};

struct ComeDownEntry : action::ComeDown {
    void resolve(Scene& scene) const {
        action::ComeDown::resolve(scene);
        scene.log.note({ma(4)}, "{} comes down from the walls.", scene.name(unit));
    }
};

// clang-format off
constexpr auto duties = duties_of<Scoresheet,
    action::Melee, InSight<action::Shoot>, InSight<action::Drop>, RepelEntry,
    InSight<action::Catch>, InSight<action::Attack>, Parting<Scoresheet>,
    OrderEntry<action::Batter>, OrderEntry<action::Listen>, OrderEntry<action::Fill>, ManEntry,
    InSight<action::Storm>, InSight<action::Crew>,
    action::Fall, OrderEntry<action::Build>, OrderEntry<action::Halt>, action::Reform, action::Hide,
    Show, action::Escape, PieceCorrection, TakeEntry, action::Leave, ComeDownEntry,
    InSight<action::Burn>, InSight<action::Douse>, action::Scorch, DigEntry, StopDigging,
    ShoppingEntry<false>, ShoppingEntry<true>, NextTurn, Waiting, CalendarCorrection>;
// clang-format on

}  // namespace

std::unique_ptr<Game> table_game(Scoresheet start) {
    return game_of<TablePlay<Scoresheet, duties>>(std::move(start));
}

}  // namespace astragal::marnon

#include "rules/marnon/ai/hands.hpp"
#include "rules/marnon/ai/player.hpp"
#include "rules/marnon/ai/shopping.hpp"
#include "rules/marnon/ai/tidings.hpp"
#include "rules/marnon/model/tunnels.hpp"

namespace astragal::marnon {
namespace {

class Guesser {
public:
    Guesser(const Setup& setup, State& known, Side side, RandomStream& random)
        : outlook_(setup, known, side),
          guessed_(&known.secrets[side]),
          enemys_(&known.secrets[opponent(side)]),
          random_(&random) {
        *guessed_ = {};
        guessed_->jobs.resize(setup.musters.size());
        guessed_->ordered_in.resize(setup.musters.size());
    }

    /// One of the drill's trains, less what is on the table. An engine that can be seen tells
    /// which.
    void guess_stores() {
        const Calendar& now = outlook_.calendar();
        const bool is_still_to_buy =
            now.phase == Phase::train && (now.acting == outlook_.side() || is_garrison());
        std::vector<Order> lists = first_purchases(outlook_);
        if (is_still_to_buy || lists.empty()) return;
        if (now.phase != Phase::train) {
            const auto is_seen = [&](const Order& first) {
                return has_engine_of(std::get<Buy>(first).item);
            };
            const auto seen = std::ranges::find_if(lists, is_seen);
            lists = {seen != lists.end() ? *seen : lists.back()};
        }
        for (Order order = lists[draw(lists.size())]; is_one_of<Buy>(order);
             order = next_purchase(outlook_, *random_)) {
            const auto [gear, count] = std::get<Buy>(order);
            guessed_->bought[gear] = count;
            const bool is_in_store = now.phase == Phase::train || gear == Gear::mining_tools ||
                                     (now.turn == 0 && !machine_of(gear) && gear != Gear::cask);
            if (is_in_store) guessed_->stores[gear] = count;
        }
    }

    /// Idle labourers are taken to be digging: where they have been met or heard, or else anywhere.
    void guess_mines() {
        for (const UnitId id : outlook_.present(outlook_.side())) {
            const Unit& unit = outlook_.unit(id);
            if (is_labourer(outlook_.muster(id)) && !unit.engine && !unit.on &&
                !unit.deeds.has(Deed::marched) && !unit.deeds.has(Deed::worked))
                idle_.push_back(id);
        }
        for (int index = 0; Mine & theirs : enemys_->mines) {
            if (theirs.met) {
                theirs.met = static_cast<int>(guessed_->mines.size());
                dig_to(theirs.head()).met = index;
            }
            ++index;
        }
        if (!idle_.empty() && !enemys_->noises.empty() && is_fresh(enemys_->noises.back()))
            dig_to(enemys_->noises.back().at.vec());
        if (plan_of(outlook_) != Plan::mines || is_garrison() || outlook_.calendar().turn < 2)
            return;
        const Tidings::Works walls = Tidings(outlook_).walls;
        while (!idle_.empty() && !walls.empty() && guessed_->stores[Gear::mining_tools] > 0) {
            const Vec mouth = outlook_.stance(idle_.back()).at.vec();
            const Vec way =
                outlook_.work(walls[draw(std::min<std::size_t>(walls.size(), 3))]).base.centre -
                mouth;
            const UnitId miners = idle_.back();
            const int men = diggers_of(outlook_.unit(miners).figures,
                                       outlook_.special_rules(miners), outlook_.rules())
                                .men;
            const Inches most = dug_by(men, outlook_.rules()) * (outlook_.calendar().turn - 1);
            const double share =
                std::min(most / length(way), 0.9) * (0.5 + static_cast<double>(draw(6)) / 10);
            dig_to(mouth + way * share);
        }
    }

private:
    [[nodiscard]] bool is_garrison() const { return outlook_.side() == outlook_.setup().garrison; }
    [[nodiscard]] std::size_t draw(std::size_t count) const {
        return random_->below(static_cast<std::uint32_t>(count));
    }

    [[nodiscard]] bool has_engine_of(Gear gear) const {
        const auto machine = gear == Gear::cask ? Machine::wagon : machine_of(gear);
        return std::ranges::any_of(outlook_.open().engines, [&](const Engine& engine) {
            return engine.side == outlook_.side() && engine.machine == machine;
        });
    }

    /// No tunnel that has come to light explains it.
    [[nodiscard]] bool is_fresh(const Noise& noise) const {
        return guessed_->mines.empty() &&
               std::ranges::none_of(outlook_.open().ruins, [&](const Tunnel& ruin) {
                   return ruin.side == outlook_.side() &&
                          length(ruin.route.back().vec() - noise.at.vec()) < 8_in;
               });
    }

    /// By the last of the idle units, if there is one. The besiegers' goes on to the castle.
    Mine& dig_to(Vec head) {
        const Point at = Point::at(head);
        Mine mine{{outlook_.side(), {at, at}},
                  is_garrison() ? at : Point::at(outlook_.setup().keep)};
        if (!idle_.empty()) {
            mine.miners = idle_.back();
            mine.tunnel.route.front() = outlook_.stance(idle_.back()).at;
            mine.tools = outlook_.unit(idle_.back()).figures;
            int& spare = guessed_->stores[Gear::mining_tools];
            spare = std::max(spare - mine.tools, 0);
            idle_.pop_back();
        }
        return guessed_->mines.emplace_back(std::move(mine));
    }

    Outlook outlook_;
    Secrets* guessed_;
    Secrets* enemys_;
    RandomStream* random_;
    std::vector<UnitId> idle_;
};

}  // namespace

void guess_secrets(const Setup& setup, State& known, Side side, RandomStream& random) {
    Guesser guesser(setup, known, side, random);
    guesser.guess_stores();
    guesser.guess_mines();
}

}  // namespace astragal::marnon

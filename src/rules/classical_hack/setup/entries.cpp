#include "rules/classical_hack/setup/entries.hpp"

namespace astragal::classical_hack {

Muster muster_for(const ListedUnit& entry, Side side, const RuleData& rules) {
    const Troop& troop =
        rules.troops[choose_name("troop type", entry.troop, names_in(rules.troops))].second;
    const std::string name = entry.name.value_or(troop.name);
    Muster muster{&troop,      {},
                  side,        entry.figures.value_or(troop.figures),
                  1,           entry.weight.value_or(Weight::medium),
                  troop.width, troop.depth};
    if (entry.weight && !muster.is_engine())
        refuse("{}: only an engine has a weight (CH-22)", name);
    if (entry.front && !muster.is(Kind::troops)) refuse("{}: only troops have a front", name);
    if ((entry.ladders || entry.fascines) && !muster.is_foot())
        refuse("{}: only foot carry ladders or fascines (CH-25)", name);
    if (muster.is_engine()) {
        if (entry.figures) refuse("{}: an engine's crew goes by its weight (CH-22)", name);
        const EngineData& engine = rules.of(muster.weight);
        muster.figures = muster.is(Kind::ballista) ? rules.shooting.ballista_figures : engine.crew;
        muster.width = troop.width * (engine.size_percent / 100.0);
        muster.depth = troop.depth * (engine.size_percent / 100.0);
    } else if (muster.is(Kind::troops)) {
        constexpr int usual_front = 4;
        muster.front =
            std::min<int>(entry.front ? entry.front->value : usual_front, muster.figures);
        const int ranks = (muster.figures + muster.front - 1) / muster.front;
        muster.width = troop.width * muster.front;
        muster.depth = troop.depth * ranks;
    }
    return muster;
}

}  // namespace astragal::classical_hack

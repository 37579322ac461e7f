#include "rules/marnon/model/picture.hpp"
#include "rules/marnon/model/plan.hpp"
#include "rules/marnon/model/tunnels.hpp"

namespace astragal::marnon {
namespace {

void add_damage(const Siege& siege, const Fortification& work, std::vector<Mark>& marks) {
    for (int number = 0; number < siege.spots_of(work.id); ++number) {
        const Inches depth = siege.depth_at(work.id, number);
        if (depth == 0_in) continue;
        const Base& spot = siege.spot(work.id, number);
        Mark mark{Mark::Kind::crack,
                  siege.setup().garrison,
                  {spot.front(), spot.front() - spot.forward * depth},
                  Inches::of(2 * spot.half_width),
                  fmt::format(R"(spot {}: {}" of {}")", number + 1, Decimal{depth.ticks}.text(),
                              Decimal{work.thickness.ticks}.text())};
        if (siege.is_open(work.id, number)) {
            mark.kind = work.part == Part::moat ? Mark::Kind::causeway : Mark::Kind::gap;
            mark.text = fmt::format("spot {}", number + 1);
        }
        marks.push_back(std::move(mark));
    }
}

void add_fires(const Siege& siege, std::vector<Mark>& marks) {
    const auto middle = [&](int cell) { return base_of_cell(siege.setup(), cell).centre; };
    const Side side = siege.setup().garrison;
    Mark ashes{Mark::Kind::ashes, side, {}, 1_in};
    Mark fire{Mark::Kind::fire, side, {}, 1_in};
    Mark oil{Mark::Kind::oil, side, {}, 1_in};
    std::ranges::transform(siege.open().ashes, std::back_inserter(ashes.points), middle);
    for (const Flame& flame : siege.open().flames)
        (flame.is_oil ? oil : fire).points.push_back(middle(flame.cell));
    for (Mark* mark : {&ashes, &fire, &oil}) {
        if (!mark->points.empty()) marks.push_back(std::move(*mark));
    }
}

Mark mark_of(const Tunnel& tunnel, std::string text) {
    Mark mark{Mark::Kind::tunnel, tunnel.side, {}, 1_in * tunnel.width, std::move(text)};
    std::ranges::transform(tunnel.route, std::back_inserter(mark.points), &Point::vec);
    return mark;
}

void add_secrets(const Siege& siege, Side side, const Secrets& secrets, std::vector<Mark>& marks) {
    for (const Mine& mine : secrets.mines) {
        // One that is lost in the open is among the ruins.
        if (std::ranges::count(siege.open().ruins, mine.tunnel) > 0) continue;
        marks.push_back(mark_of(mine.tunnel, mine.is_ended ? "lost" : ""));
        if (mine.is_ended) continue;
        marks.push_back({Mark::Kind::plot,
                         side,
                         {mine.head(), mine.goal.vec()},
                         1_in * mine.tunnel.width,
                         progress_text(siege, mine)});
    }
    for (const Noise& noise : secrets.noises) {
        marks.push_back({Mark::Kind::noise,
                         side,
                         {noise.at.vec()},
                         1_in,
                         fmt::format("digging heard in turn {}", noise.turn)});
    }
}

}  // namespace

std::vector<Mark> marks_of(const Sight& sight) {
    std::vector<Mark> marks;
    for (const Fortification& work : sight.setup().works) add_damage(sight, work, marks);
    add_fires(sight, marks);
    for (const Tunnel& ruin : sight.open().ruins) marks.push_back(mark_of(ruin, "fallen in"));
    for (const Point at : sight.open().break_ins)
        marks.push_back({Mark::Kind::pit, sight.setup().garrison, {at.vec()}, 1_in, "break-in"});
    for (const Side side : both_sides) {
        if (const Secrets* secrets = sight.secrets(side)) add_secrets(sight, side, *secrets, marks);
    }
    return marks;
}

}  // namespace astragal::marnon

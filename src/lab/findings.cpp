#include "lab/findings.hpp"

#include <boost/json/value.hpp>

#include "lab/simulation.hpp"
#include "session/loading.hpp"

namespace astragal {

FallMap::FallMap(std::shared_ptr<const Opening> start) : opening(std::move(start)) {
    constexpr int squares_across = 32;
    const Terrain& table = opening->game->scenario().terrain;
    square = std::max(table.width, table.depth).value() / squares_across;
    const auto squares_in = [&](Inches length) {
        return static_cast<int>(std::ceil(length.value() / square - 1e-9));
    };
    columns = squares_in(table.width);
    for (auto& squares : falls)
        squares.resize(static_cast<std::size_t>(columns) *
                       static_cast<std::size_t>(squares_in(table.depth)));
}

std::int64_t FallMap::most() const {
    return std::max({std::ranges::max(falls[Side::first]), std::ranges::max(falls[Side::second]),
                     std::int64_t{1}});
}

void FallMap::add(Side side, Vec place) {
    const auto index = [&](double inches, int count) {
        return static_cast<std::size_t>(
            std::clamp(static_cast<int>(inches / square), 0, count - 1));
    };
    ++falls[side]
           [index(place.y, rows()) * static_cast<std::size_t>(columns) + index(place.x, columns)];
}

std::string Notable::first_line() const {
    const Session session(
        {opening->scenario, opening->book, as_known_to(audience, *opening->game, {seed})}, players,
        seed);
    return encode(session.header());
}

std::string played_out(std::string first_line) {
    Session session = load_save({"the game", first_line}).session;
    std::string lines = std::move(first_line);
    session.keep_in(lines);
    PerSide<Player> computers = seated(session.players());
    while (const auto seat = session.seat_to_act())
        session.submit(*seat, session.decision(*seat, computers[session.seats()[*seat].side]));
    return lines;
}

std::string points_text(double gain) {
    return std::abs(gain) < 0.0005 ? "0.0" : fmt::format("{:+.1f}", 100 * gain);
}

std::string points_text(Interval gain) {
    return fmt::format("{} to {}", points_text(gain.low), points_text(gain.high));
}

boost::json::object estimate_json(Estimate estimate) {
    return {{"value", estimate.value},
            {"low", estimate.interval.low},
            {"high", estimate.interval.high}};
}

}  // namespace astragal

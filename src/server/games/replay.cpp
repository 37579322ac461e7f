#include "server/games/replay.hpp"

#include "server/games/luck.hpp"
#include "session/loading.hpp"

namespace astragal {
namespace {

json::object luck_json(const Luck& luck) {
    const auto kind_json = [](const auto& each) {
        const auto& [kind, score] = each;
        return json::object{{"what", kind.what},
                            {"isTotal", kind.is_total},
                            {"dice", score.dice},
                            {"expected", score.expected},
                            {"scored", score.scored}};
    };
    return {{"rolls", array_of(luck.kinds, kind_json)},
            {"expected", luck.successes.expected},
            {"scored", luck.successes.scored},
            {"percentile", luck.successes.percentile()}};
}

/// Losses and luck, line by line. What an umpire takes back counts for neither.
class Report {
public:
    void add(const Session& session, const Picture& picture) {
        PerSide<int> lost{};
        full_strength_ = {};
        for (const RosterEntry& entry : picture.entries) {
            lost[entry.side] += entry.full_strength - entry.strength;
            full_strength_[entry.side] += entry.full_strength;
        }
        const auto turn = static_cast<std::size_t>(session.game().progress().turn);
        // The command that ends a turn also fights its melees.
        const bool has_turned = !losses_.empty() && turn >= losses_.size();
        if (has_turned) losses_.back() = lost;
        losses_.resize(turn + 1, lost);
        losses_.back() = lost;

        if (session.was_undone()) {
            if (!lines_.empty()) lines_.pop_back();
            return;
        }
        Line& line = lines_.emplace_back();
        for (const RecordedRoll& roll : session.last_rolls())
            line.emplace_back(session.roller(roll.asked.roll(), session.last_seat()), roll);
    }

    [[nodiscard]] json::object to_json() const {
        PerSide<Luck> luck;
        for (const Line& line : lines_) {
            for (const auto& [side, roll] : line) luck[side].add(roll);
        }
        return {{"losses", array_of(losses_, [](const auto& lost) { return array_of(lost); })},
                {"fullStrength", array_of(full_strength_)},
                {"luck", array_of(luck, luck_json)}};
    }

private:
    using Line = std::vector<std::pair<Side, RecordedRoll>>;

    std::vector<PerSide<int>> losses_;
    PerSide<int> full_strength_{};
    std::vector<Line> lines_;
};

}  // namespace

std::optional<json::object> step_of_line(StepWriter& writer, const Session& session,
                                         const Session::Events& events) {
    if (!writer.audience().may_know(session.last_secret_of())) return std::nullopt;
    std::optional<Given> given;
    if (session.lines() > 1)
        given = {session.seats()[session.last_seat()].side, session.last_command()};
    return writer.step(session.game(), given,
                       array_of(writer.audience().share_of(events), log_entry_json));
}

std::span<const Notice> notices_after(const Session& session, std::span<const Notice> notices) {
    return std::ranges::equal_range(notices, session.lines(), {}, &Notice::line);
}

json::object replay_json(const Source& save, std::span<const Notice> notices, Audience audience) {
    StepWriter writer(audience);
    json::array steps;
    Report report;
    load_save(save, [&](const Session& session, const Session::Events& events) {
        if (auto step = step_of_line(writer, session, events)) {
            steps.push_back(std::move(*step));
            report.add(session, writer.picture());
        }
        for (const Notice& notice : notices_after(session, notices))
            steps.back().at("events").as_array().push_back(notice_json(notice.text));
    });
    json::object replay = report.to_json();
    replay["steps"] = std::move(steps);
    return replay;
}

}  // namespace astragal

#include "engine/games/replay.hpp"

#include "engine/games/luck.hpp"
#include "game/losses.hpp"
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

/// Losses and luck. What an umpire takes back counts for neither.
class Report {
public:
    void add_losses(int turn, const Picture& picture) {
        const auto [lost, full_strength] = army_losses(picture);
        full_strength_ = full_strength;
        losses_.resize(static_cast<std::size_t>(turn) + 1, lost);
        losses_.back() = lost;
    }

    void add_rolls(const Session& session) {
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

/// Cuts the lines of a save into steps, each of which lies within one phase.
class ReplayWriter {
public:
    explicit ReplayWriter(Audience audience) : writer_(audience) {}

    void add_line(const Session& session, std::span<const Event> events) {
        if (!writer_.audience().may_know(session.last_secret_of())) return;
        const Game& game = session.game();
        if (!phase_) stride_ = stride_of(game);
        report_.add_rolls(session);
        given_ = last_given(session);
        std::size_t told = 0;
        for (const PhaseStart& start : session.last_phases()) {
            add_events(events.subspan(told, start.heading - told));
            told = start.heading;
            cut({start.game.get()});
        }
        add_events(events.subspan(told));
        ++commands_;

        const Progress now = game.progress();
        const bool has_moved_on = !phase_ || now.turn != phase_->turn || now.phase != phase_->phase;
        // The step that ends the game is the one that shows the result.
        if (!phase_ || now.over) phase_ = now;
        if (has_moved_on || commands_ >= stride_) cut(Snapshot::of(session));
    }

    void add_events(std::span<const Event> events) {
        for (const Event& event : events) {
            if (writer_.audience().may_know(event.secret_of))
                entries_.push_back(log_entry_json(event));
        }
    }

    [[nodiscard]] json::object finish(const Session& session) {
        phase_ = session.game().progress();
        if (commands_ > 0 || !entries_.empty() || shown_ != phase_) cut(Snapshot::of(session));
        json::object replay = report_.to_json();
        replay["steps"] = std::move(steps_);
        return replay;
    }

private:
    void cut(Snapshot snapshot) {
        shown_ = snapshot.progress = *std::exchange(phase_, snapshot.progress);
        steps_.push_back(writer_.step(snapshot, given_, std::exchange(entries_, json::array())));
        report_.add_losses(shown_.turn, writer_.picture());
        commands_ = 0;
        // What follows of itself is aimed at nobody.
        if (given_) given_->command.clear();
    }

    StepWriter writer_;
    json::array steps_;
    Progress shown_;  ///< That of the last step.
    Report report_;
    int stride_ = 1;  ///< The commands to a step, each of which costs a picture.

    // The step in hand.
    std::optional<Progress> phase_;
    std::optional<Given> given_;
    int commands_ = 0;
    json::array entries_;
};

}  // namespace

std::optional<Given> last_given(const Session& session) {
    if (session.lines() == 1) return std::nullopt;
    return Given{session.seats()[session.last_seat()].side, session.last_command()};
}

std::span<const Notice> notices_after(const Session& session, std::span<const Notice> notices) {
    return std::ranges::equal_range(notices, session.lines(), {}, &Notice::line);
}

json::object replay_json(const Source& save, std::span<const Notice> notices, Audience audience,
                         const std::function<void()>& at_each_line) {
    ReplayWriter writer(audience);
    const LoadedSave loaded =
        load_save(save, [&](const Session& session, const Session::Events& events) {
            at_each_line();
            writer.add_line(session, events);
            for (const Notice& notice : notices_after(session, notices))
                writer.add_events(std::array{notice.event()});
        });
    return writer.finish(loaded.session);
}

}  // namespace astragal

#include "engine/games/replay.hpp"

#include "engine/games/luck.hpp"
#include "engine/wire/log.hpp"
#include "game/losses.hpp"
#include "protocol/json_writer.hpp"
#include "session/loading.hpp"

namespace astragal {
namespace {

protocol::Luck wire_luck(const Luck& luck) {
    protocol::Luck told{.expected = luck.successes.expected,
                        .scored = luck.successes.scored,
                        .percentile = luck.successes.percentile()};
    for (const auto& [kind, score] : luck.kinds)
        told.rolls.push_back({kind.what, kind.is_total, score.dice, score.expected, score.scored});
    return told;
}

/// Losses and luck. What an umpire takes back counts for neither.
class Report {
public:
    void add_losses(int turn, const Picture& picture) {
        if (losses_.empty()) earlier_ = EarlierLosses(picture);
        const auto [lost, full_strength] = army_losses(picture, earlier_);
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

    [[nodiscard]] protocol::Replay with(std::vector<protocol::Json<protocol::Step>> steps) const {
        PerSide<Luck> luck;
        for (const Line& line : lines_) {
            for (const auto& [side, roll] : line) luck[side].add(roll);
        }
        return {.steps = std::move(steps),
                .losses = losses_,
                .full_strength = full_strength_,
                .luck = {{wire_luck(luck[Side::first]), wire_luck(luck[Side::second])}}};
    }

private:
    using Line = std::vector<std::pair<Side, RecordedRoll>>;

    EarlierLosses earlier_;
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
            if (writer_.audience().may_know(event.secret_of)) entries_.push_back(event_json(event));
        }
    }

    [[nodiscard]] protocol::Replay finish(const Session& session) {
        phase_ = session.game().progress();
        if (commands_ > 0 || !entries_.empty() || shown_ != phase_) cut(Snapshot::of(session));
        return report_.with(std::move(steps_));
    }

private:
    void cut(Snapshot snapshot) {
        shown_ = snapshot.progress = *std::exchange(phase_, snapshot.progress);
        steps_.push_back(
            protocol::to_json(writer_.step(snapshot, given_, std::exchange(entries_, {}))));
        report_.add_losses(shown_.turn, writer_.picture());
        commands_ = 0;
        // What follows of itself is aimed at nobody.
        if (given_) given_->command.clear();
    }

    StepWriter writer_;
    std::vector<protocol::Json<protocol::Step>> steps_;
    Progress shown_;  ///< That of the last step.
    Report report_;
    int stride_ = 1;  ///< The commands to a step, each of which costs a picture.

    // The step in hand.
    std::optional<Progress> phase_;
    std::optional<Given> given_;
    int commands_ = 0;
    std::vector<protocol::Json<protocol::LogEntry>> entries_;
};

}  // namespace

std::optional<Given> last_given(const Session& session) {
    if (session.lines() == 1) return std::nullopt;
    return Given{session.seats()[session.last_seat()].side, session.last_command()};
}

std::span<const Notice> notices_after(const Session& session, std::span<const Notice> notices) {
    return std::ranges::equal_range(notices, session.lines(), {}, &Notice::line);
}

protocol::Replay replay_of(const Source& save, std::span<const Notice> notices, Audience audience,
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

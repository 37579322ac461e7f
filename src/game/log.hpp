#pragma once

#include <array>
#include <bitset>
#include <functional>

#include <fmt/format.h>

#include "game/event.hpp"

namespace astragal {

/// Times that each rule took effect, by its number.
using Tally = std::array<std::uint64_t, 256>;

/// Is told of each action that is resolved on screen, so that a test can enter it at a table too.
class Witness {
public:
    virtual ~Witness() = default;

    /// `entry` is what an umpire would type.
    virtual void before_action(const std::string& entry) = 0;
    virtual void after_action() = 0;
};

/// Where rules say what they did. With no listener, no text is made.
class Log {
public:
    Log() = default;
    explicit Log(std::vector<Event>& events) : events_(&events) {}
    /// `at_heading` is called as each phase or turn is noted, and must outlast this.
    Log(std::vector<Event>& events, const std::function<void()>& at_heading)
        : events_(&events), at_heading_(&at_heading) {}
    Log(std::vector<Event>& events, Witness& witness) : events_(&events), witness_(&witness) {}
    explicit Log(Tally& tally) : tally_(&tally) {}
    /// Hears only what is foreseen.
    explicit Log(std::vector<Forecast>& forecasts) : forecasts_(&forecasts) {}

    [[nodiscard]] Witness* witness() const { return witness_; }

    /// Offers the odds of a roll that is about to be made. The Forecast must not depend on dice
    /// that the action has rolled already.
    template <class MakeForecast>
    void foresee(MakeForecast make_forecast) {
        if (forecasts_ != nullptr) forecasts_->push_back(make_forecast());
    }
    /// True in a trial run that is only for its forecasts.
    [[nodiscard]] bool foresees() const { return forecasts_ != nullptr; }

    /// For skipping work that only a note needs.
    [[nodiscard]] bool is_heard() const { return tally_ != nullptr || events_ != nullptr; }

    /// `rules` are those that took effect, and only those: they are tallied.
    template <class... Args>
    Log& note(const RuleIds& rules, fmt::format_string<Args...> format, Args&&... args) {
        if (tally_ != nullptr) count(rules);
        if (events_ != nullptr) record(rules, format, fmt::make_format_args(args...));
        return *this;
    }

    // Each of these adds to the latest note.

    /// At the heading of a phase or turn, the state must be fit to be pictured.
    Log& as(Event::Kind kind) {
        if (events_ != nullptr) classify(kind);
        return *this;
    }
    /// No roll may be secret: the count of dice rolled is open to all.
    Log& only_for(Side side) {
        if (events_ != nullptr) events_->back().secret_of = side;
        return *this;
    }
    Log& with(const Handful& dice) {
        if (events_ != nullptr) events_->back().dice = dice;
        return *this;
    }
    Log& with(const Modifiers& modifiers) {
        if (is_heard()) attach(modifiers);
        return *this;
    }
    /// Cites their rules, and does not list them: for re-rolls, which add nothing to a die.
    Log& citing(const Modifiers& modifiers) {
        if (is_heard()) cite(modifiers);
        return *this;
    }

    struct Mark {
        std::size_t events;
    };
    [[nodiscard]] Mark mark() const { return {events_ == nullptr ? 0 : events_->size()}; }
    [[nodiscard]] bool has_notes_since(Mark start) const { return mark().events > start.events; }

    /// Adds the call that works out again all the notes since `start`.
    template <class MakeCall>
    void cite_since(Mark start, int outcome, MakeCall make_call) {
        if (events_ != nullptr) attach(start, outcome, make_call());
    }

private:
    void count(const RuleIds& rules);
    void record(const RuleIds& rules, fmt::string_view format, fmt::format_args args);
    void classify(Event::Kind kind);
    void cite(const Modifiers& modifiers);
    void attach(const Modifiers& modifiers);
    void attach(Mark start, int outcome, Call call);

    std::vector<Event>* events_ = nullptr;
    const std::function<void()>* at_heading_ = nullptr;
    Tally* tally_ = nullptr;
    std::vector<Forecast>* forecasts_ = nullptr;
    Witness* witness_ = nullptr;
    std::bitset<std::tuple_size_v<Tally>> counted_;  ///< For the latest note.
};

}  // namespace astragal

#include "game/log.hpp"

namespace astragal {

void Log::count(const RuleIds& rules) {
    counted_.reset();
    for (const RuleId rule : rules) {
        counted_[rule.number] = true;
        ++(*tally_)[rule.number];
    }
}

void Log::record(const RuleIds& rules, fmt::string_view format, fmt::format_args args) {
    events_->push_back({.text = fmt::vformat(format, args), .rules = CitedRules{}.add(rules)});
}

void Log::classify(Event::Kind kind) {
    events_->back().kind = kind;
    const bool is_heading = kind == Event::Kind::phase || kind == Event::Kind::turn;
    if (is_heading && at_heading_ != nullptr) (*at_heading_)();
}

void Log::cite(const Modifiers& modifiers) {
    for (const Modifier& modifier : modifiers) {
        if (tally_ != nullptr && !counted_[modifier.rule.number]) {
            counted_[modifier.rule.number] = true;
            ++(*tally_)[modifier.rule.number];
        }
        if (events_ != nullptr) events_->back().rules.add(modifier.rule);
    }
}

void Log::attach(const Modifiers& modifiers) {
    cite(modifiers);
    if (events_ == nullptr) return;
    for (const auto& [why, value, rule] : modifiers)
        events_->back().modifiers.push_back({why, value, rule});
}

void Log::attach(Mark start, int outcome, Call call) {
    Event& last = events_->back();
    last.call = std::move(call);
    last.outcome = outcome;
    for (const Event& step : std::span(*events_).subspan(start.events)) {
        if (step.dice)
            last.call_dice.insert(last.call_dice.end(), step.dice->faces.begin(),
                                  step.dice->faces.end());
    }
}

}  // namespace astragal

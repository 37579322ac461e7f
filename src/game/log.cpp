#include "game/log.hpp"

namespace astragal {

void Log::count(const RuleIds& rules) {
    counted_ = rules;
    for (const RuleId rule : rules) ++(*tally_)[rule.number];
}

void Log::record(const RuleIds& rules, fmt::string_view format, fmt::format_args args) {
    events_->push_back({.text = fmt::vformat(format, args), .rules = rules});
}

void Log::attach(const Modifiers& modifiers) {
    for (const Modifier& modifier : modifiers) {
        if (tally_ != nullptr && !counted_.contains(modifier.rule)) {
            counted_.add(modifier.rule);
            ++(*tally_)[modifier.rule.number];
        }
        if (events_ != nullptr) {
            events_->back().rules.add(modifier.rule);
            events_->back().modifiers.push_back(modifier);
        }
    }
}

}  // namespace astragal

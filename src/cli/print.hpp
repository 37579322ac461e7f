#pragma once

#include <chrono>
#include <ostream>

#include <boost/json/object.hpp>

#include "cli/console.hpp"
#include "formats/rulebook.hpp"
#include "game/event.hpp"
#include "game/table.hpp"
#include "odds/interval.hpp"

namespace astragal {

enum class Style : std::uint8_t { bold, faint, first_side, second_side };

/// Plain where the screen has no colour.
std::string styled(const Screen& screen, Style style, std::string_view text);

/// Aligned in columns; numbers to the right.
void print_table(const Screen& screen, const Table& table);

/// Folded at spaces to fit a terminal. Lines after the first are indented as far as `lead` is long.
void print_wrapped(const Screen& screen, std::string_view text, std::string_view lead = "");

/// Its text and rule ids, then its dice and each modifier.
void print_step(const Screen& screen, const Event& step, std::string_view indent);

/// Says what house rules have changed, if anything. Gives a screen that marks those rules.
Screen announce_house_rules(Screen screen, const Rulebook& book);

void print_json(const Screen& screen, const boost::json::object& object);

/// Tells standard error how long work is going, once it has taken a second.
class ProgressMeter {
public:
    ProgressMeter(Screen screen, std::int64_t total, std::string_view things);
    ProgressMeter(const ProgressMeter&) = delete;
    ProgressMeter& operator=(const ProgressMeter&) = delete;
    ~ProgressMeter();

    void operator()(std::int64_t done);

private:
    using Clock = std::chrono::steady_clock;

    Screen screen_;
    std::int64_t total_;
    std::string_view things_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_ = start_ + std::chrono::seconds(1);
    bool is_shown_ = false;
};

}  // namespace astragal

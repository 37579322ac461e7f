#include "dice/recorded_dice.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

bool fits(const Handful& handful, const Roll& roll) {
    if (handful.faces.empty()) return handful.value >= roll.least() && handful.value <= roll.most();
    return std::ssize(handful.faces) == roll.count && roll.read(handful.faces) == handful.value &&
           std::ranges::all_of(handful.faces, [&](int f) { return f >= 1 && f <= roll.sides; });
}

}  // namespace

int RecordingDice::cast(const Roll& roll, std::vector<Face>& faces) {
    const int value = source_->roll(roll);
    faces = source_->last().faces;
    rolls_.push_back({roll.text(), roll.count, source_->last(), KeptRoll(roll)});
    return value;
}

int ReplayedDice::cast(const Roll& roll, std::vector<Face>& faces) {
    if (rolls_.empty() || rolls_.front().count != roll.count ||
        !fits(rolls_.front().handful, roll)) {
        refuse("the recorded dice do not fit the roll \"{}\"", roll.text());
    }
    const Handful& handful = rolls_.front().handful;
    rolls_ = rolls_.subspan(1);
    faces = handful.faces;
    return handful.value;
}

void ReplayedDice::require_all_used() const {
    if (!rolls_.empty()) refuse("no rule takes the roll {}", in_quotes(rolls_.front().label));
}

}  // namespace astragal

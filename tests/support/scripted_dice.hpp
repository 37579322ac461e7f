#pragma once

#include <deque>
#include <map>

#include "dice/dice.hpp"

namespace astragal::test {

/// Throws unless it `holds`, which stops the test at a step that went astray.
void require(bool holds, const std::string& otherwise);

/// Dice that a test lays down for each roller, who is known by the first word of its name.
class ScriptedDice : public Dice {
public:
    using IsHigh = bool (*)(const Roll&);

    /// A handful that was not laid down shows its best faces if it `is_high`, and otherwise ones.
    explicit ScriptedDice(IsHigh is_high) : is_high_(is_high) {}

    /// The roller's next handful, as "6 6 1". It must be the right size.
    void lay(const std::string& who, const std::string& faces) { script_[who].push_back(faces); }
    void require_used() const;

    /// "4 for 5+, 1 for 2+". A total is "2 added". With `what`, only the rolls for that.
    [[nodiscard]] std::string rolled_by(const std::string& who, std::string_view what = "") const;

private:
    struct Asked {
        std::string what;
        int count;
        int target;
    };

    int cast(const Roll& roll, std::vector<Face>& faces) override;

    IsHigh is_high_;
    std::map<std::string, std::deque<std::string>> script_;
    std::map<std::string, std::vector<Asked>> asked_;
};

}  // namespace astragal::test

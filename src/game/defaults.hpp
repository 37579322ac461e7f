#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace astragal {

/// The values of a rule set's data for which a scenario can give its own. Each goes by its path
/// there, such as "victory.turns".
class Defaults {
public:
    /// Records one place at which the scenario either gives its own value or takes the data's.
    void note(const std::string& path, bool is_given) { is_used_[path] |= !is_given; }

    template <class Value>
    Value unless(const std::optional<Value>& given, Value usual, const std::string& path) {
        note(path, given.has_value());
        return given.value_or(usual);
    }

    /// Those for which it gives its own at every place, so that no house rule can change them.
    [[nodiscard]] std::vector<std::string> overridden() const {
        std::vector<std::string> paths;
        for (const auto& [path, is_used] : is_used_) {
            if (!is_used) paths.push_back(path);
        }
        return paths;
    }

private:
    std::map<std::string, bool> is_used_;
};

}  // namespace astragal

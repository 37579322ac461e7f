#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace astragal {

/// Something that a user typed or wrote is wrong. The message names the cause and the place, and
/// has one line for each problem.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
    throw InputError(fmt::format(format, std::forward<Args>(args)...));
}

/// Runs `work`, and puts `place` in front of its refusal.
template <class Work>
decltype(auto) refused_at(std::string_view place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const InputError& error) {
        refuse("{}: {}", place, error.what());
    }
}

/// Where in a file a value was written.
struct Place {
    std::string file;
    int line = 0;

    /// "raphia.toml, line 12"
    [[nodiscard]] std::string text() const {
        return line > 0 ? fmt::format("{}, line {}", file, line) : file;
    }
};

/// Gathers what is wrong with a file, so that its author sees it all at once.
class Problems {
public:
    template <class... Args>
    void add(const Place& place, fmt::format_string<Args...> format, Args&&... args) {
        add_line(place, fmt::format(format, std::forward<Args>(args)...));
    }

    /// Runs `work`, and adds its refusal.
    template <class Work>
    void attempt(const Place& place, Work work) {
        try {
            work();
        } catch (const InputError& error) {
            add_line(place, error.what());
        }
    }

    /// Throws an InputError if there are any.
    void raise() const;

private:
    void add_line(const Place& place, const std::string& text);

    std::vector<std::string> lines_;
};

}  // namespace astragal

#pragma once

#include <gtest/gtest.h>

#include "support/run.hpp"

namespace astragal::test {

inline testing::AssertionResult mentions(const std::string& text,
                                         const std::vector<std::string>& phrases) {
    for (const std::string& phrase : phrases) {
        if (text.find(phrase) != std::string::npos) continue;
        return testing::AssertionFailure() << '"' << phrase << "\" is not in:\n" << text;
    }
    return testing::AssertionSuccess();
}

/// Bad input: exit 2, no result, and a message with each of the phrases.
inline testing::AssertionResult is_refused(const std::string& line,
                                           const std::vector<std::string>& phrases) {
    const Ran ran = run_line(line);
    if (ran.code == 2 && ran.out.empty()) return mentions(ran.err, phrases);
    return testing::AssertionFailure() << "exit " << ran.code << '\n' << ran.out << ran.err;
}

}  // namespace astragal::test

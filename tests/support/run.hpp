#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <boost/json/object.hpp>

namespace astragal::test {

struct Ran {
    int code = 0;
    std::string out;
    std::string err;
};

/// Runs a command line in this process, with `input` as what is typed.
Ran run_with(std::vector<std::string> arguments, const std::string& input = "");

/// The same, for arguments with no spaces in them.
Ran run_line(const std::string& line, const std::string& input = "");

/// Adds --json. Throws, with what was said, unless the command succeeds.
boost::json::object json_of(const std::string& line, const std::string& input = "");

/// The same typing, over and over.
std::string times(int count, const std::string& text);

std::string contents_of(const std::filesystem::path& path);

/// A folder that lasts as long as a test.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }
    /// Gives the file's path.
    [[nodiscard]] std::string write(const std::string& name, const std::string& text) const;

private:
    std::filesystem::path folder_;
};

}  // namespace astragal::test

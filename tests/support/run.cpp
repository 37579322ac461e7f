#include "support/run.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <boost/json/parse.hpp>

#include "base/text.hpp"
#include "cli/cli.hpp"
#include "platform/read_file.hpp"
#include "program/serve.hpp"

namespace astragal::test {

Ran run_with(std::vector<std::string> arguments, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    Console console{
        {&out}, {&err}, [&](const std::string& prompt) { return read_line_from(in, err, prompt); }};
    const int code = run(std::move(arguments), console, serve_command);
    return {code, out.str(), err.str()};
}

Ran run_line(const std::string& line, const std::string& input) {
    const auto words = split(line);
    return run_with({words.begin(), words.end()}, input);
}

boost::json::object json_of(const std::string& line, const std::string& input) {
    const Ran ran = run_line(line + " --json", input);
    if (ran.code != 0) throw std::runtime_error(line + " failed: " + ran.err);
    return boost::json::parse(ran.out).as_object();
}

std::string times(int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

std::string contents_of(const std::filesystem::path& path) {
    return read_file(path).text;
}

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "astragal-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no scratch folder");
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& text) const {
    std::ofstream(folder_ / name, std::ios::binary) << text;
    return path(name);
}

}  // namespace astragal::test

#include "cli/console.hpp"

#include <cstdlib>
#include <iostream>

#include "base/error.hpp"
#include "platform/process.hpp"
#include "platform/terminal.hpp"

namespace astragal {
namespace {

Screen screen_of(std::ostream& stream, StandardStream which) {
    const bool is_shown = is_terminal(which);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started yet.
    return {&stream, is_shown, is_shown && std::getenv("NO_COLOR") == nullptr};
}

}  // namespace

std::optional<std::string> read_line_from(std::istream& in, std::ostream& echo,
                                          const std::string& prompt) {
    constexpr std::size_t longest_line = 20'000;
    // Input such as /dev/zero has no next line to go on with.
    constexpr std::streamsize most_skipped = 64 << 20;
    std::string line(longest_line + 1, '\0');
    while (true) {
        echo << prompt << std::flush;
        in.getline(line.data(), std::ssize(line));
        echo << '\n';
        if (!in.fail()) break;
        if (in.eof() || in.bad()) return std::nullopt;
        echo << fmt::format("Refused: the line is over the limit of {} bytes\n", longest_line);
        in.clear();
        if (in.ignore(most_skipped, '\n').gcount() == most_skipped)
            refuse("a line of input has no end");
    }
    line.resize(static_cast<std::size_t>(in.gcount() - (in.eof() ? 0 : 1)));
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

Console standard_console() {
    prepare_standard_streams();
    Console console{screen_of(std::cout, StandardStream::out),
                    screen_of(std::cerr, StandardStream::err), edit_line, has_had_ctrl_c,
                    open_in_browser};
    if (!is_terminal(StandardStream::in) || !console.err.is_terminal) {
        console.read_line = [](const std::string& prompt) {
            return read_line_from(std::cin, std::cerr, prompt);
        };
    }
    return console;
}

}  // namespace astragal

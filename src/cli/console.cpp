#include "cli/console.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <memory>

#include <editline/readline.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/error.hpp"

namespace astragal {
namespace {

/// A closed descriptor would go to the next file that is opened, and a save would then be sent the
/// narration. Its stand-in is open the wrong way round, so that using it still fails.
void occupy_if_closed(int descriptor) {
    if (::fcntl(descriptor, F_GETFD) >= 0) return;
    if (::open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) != descriptor)
        std::_Exit(EXIT_FAILURE);
}

Screen screen_of(std::ostream& stream, int descriptor) {
    const bool is_terminal = ::isatty(descriptor) != 0;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread has started yet.
    return {&stream, is_terminal, is_terminal && std::getenv("NO_COLOR") == nullptr};
}

std::optional<std::string> edit_line(const std::string& prompt) {
    std::cout.flush();
    rl_outstream = stderr;
    const std::unique_ptr<char, void (*)(void*)> line(::readline(prompt.c_str()), std::free);
    if (!line) {
        std::cerr << '\n';
        return std::nullopt;
    }
    if (*line != '\0') ::add_history(line.get());
    return line.get();
}

bool has_had_ctrl_c() {
    static std::atomic<bool> has_had = false;
    [[maybe_unused]] static const int is_listening = [] {
        struct sigaction action{};
        action.sa_handler = [](int /*signal*/) { has_had = true; };
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
        return ::sigaction(SIGINT, &action, nullptr);
    }();
    return has_had;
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
    return line;
}

Console standard_console() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        occupy_if_closed(descriptor);
    Console console{screen_of(std::cout, STDOUT_FILENO), screen_of(std::cerr, STDERR_FILENO),
                    edit_line, has_had_ctrl_c};
    if (::isatty(STDIN_FILENO) == 0 || !console.err.is_terminal) {
        console.read_line = [](const std::string& prompt) {
            return read_line_from(std::cin, std::cerr, prompt);
        };
    }
    return console;
}

}  // namespace astragal

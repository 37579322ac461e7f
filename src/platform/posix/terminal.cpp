#include "platform/terminal.hpp"

#include <cstdlib>
#include <iostream>
#include <memory>

#include <editline/readline.h>
#include <fcntl.h>
#include <unistd.h>

namespace astragal {

// A closed descriptor would go to the next file that is opened, and a save would then be sent the
// narration. Its stand-in is open the wrong way round, so that using it still fails.
void prepare_standard_streams() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(descriptor, F_GETFD) >= 0) continue;
        if (::open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) != descriptor)
            std::_Exit(EXIT_FAILURE);
    }
}

bool is_terminal(StandardStream stream) {
    return ::isatty(static_cast<int>(stream)) != 0;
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

}  // namespace astragal

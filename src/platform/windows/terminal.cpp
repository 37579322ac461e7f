#include "platform/terminal.hpp"

#include <array>
#include <iostream>
#include <streambuf>

#include <fcntl.h>
#include <io.h>

#include "platform/windows/calls.hpp"

namespace astragal {
namespace {

HANDLE handle_of(StandardStream stream) {
    constexpr std::array names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return ::GetStdHandle(names.at(static_cast<std::size_t>(stream)));
}

/// Writes to a console in UTF-16, which it shows rightly whatever its code page. Text waits for the
/// end of a line or a flush, so that no letter is cut in two.
class ConsoleBuffer final : public std::streambuf {
public:
    explicit ConsoleBuffer(HANDLE console) : console_(console) {}

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        waiting_.append(text, static_cast<std::size_t>(size));
        return waiting_.ends_with('\n') && sync() != 0 ? 0 : size;
    }

    int_type overflow(int_type next) override {
        if (next == traits_type::eof()) return traits_type::not_eof(next);
        const char byte = traits_type::to_char_type(next);
        return xsputn(&byte, 1) == 1 ? next : traits_type::eof();
    }

    int sync() override {
        const std::wstring text = to_wide(std::exchange(waiting_, {}));
        DWORD count = 0;
        for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(count)) {
            if (!::WriteConsoleW(console_, rest.data(), static_cast<DWORD>(rest.size()), &count,
                                 nullptr))
                return -1;
        }
        return 0;
    }

    HANDLE console_;
    std::string waiting_;
};

void prepare_output(std::ostream& stream, HANDLE console) {
    DWORD mode = 0;
    if (!::GetConsoleMode(console, &mode)) return;
    ::SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // Never freed, since the stream is flushed after everything else has been destroyed.
    stream.rdbuf(new ConsoleBuffer(console));
}

}  // namespace

void prepare_standard_streams() {
    // In text mode each LF would become CR LF, and the output would differ from other systems'.
    for (const int descriptor : {0, 1, 2}) ::_setmode(descriptor, _O_BINARY);
    prepare_output(std::cout, handle_of(StandardStream::out));
    prepare_output(std::cerr, handle_of(StandardStream::err));
}

bool is_terminal(StandardStream stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

// The console does the editing, and keeps the history.
std::optional<std::string> edit_line(const std::string& prompt) {
    constexpr wchar_t ctrl_z = 0x1a;
    std::cout.flush();
    std::cerr << prompt;
    std::wstring line;
    // Ctrl-C gives an empty piece, while another thread ends the program.
    for (std::array<wchar_t, 4096> piece{}; !line.ends_with(L'\n');) {
        DWORD count = 0;
        if (!::ReadConsoleW(handle_of(StandardStream::in), piece.data(), piece.size(), &count,
                            nullptr))
            return std::nullopt;
        line.append(piece.data(), count);
    }
    if (line.starts_with(ctrl_z)) return std::nullopt;
    return to_utf8(line.substr(0, line.find_first_of(L"\r\n")));
}

}  // namespace astragal

#include "platform/process.hpp"

#include <array>
#include <atomic>
#include <memory>

#include "platform/windows/calls.hpp"

// These need windows.h first.
#include <objbase.h>
#include <shellapi.h>

namespace astragal {

// The C library's own arguments have passed through a code page, which may have lost letters.
std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&::LocalFree)> words(
        ::CommandLineToArgvW(::GetCommandLineW(), &count), ::LocalFree);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(to_utf8(words[index]));
    return arguments;
}

// At a terminal, the shell shares the console.
bool has_own_window() {
    std::array<DWORD, 2> sharers{};
    return ::GetConsoleProcessList(sharers.data(), sharers.size()) == 1;
}

bool has_had_ctrl_c() {
    static std::atomic<bool> has_had = false;
    [[maybe_unused]] static const BOOL is_listening = ::SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL { return event == CTRL_C_EVENT && !has_had.exchange(true); }, TRUE);
    return has_had;
}

// Windows allows millions.
void allow_open_files(std::size_t /*count*/) {}

std::optional<std::uint64_t> address_space_limit() {
    return std::nullopt;
}

// Its heap does so already.
void return_freed_memory() {}

void keep_awake(bool is_wanted) {
    ::SetThreadExecutionState(ES_CONTINUOUS | (is_wanted ? ES_SYSTEM_REQUIRED : 0));
}

bool open_in_browser(const std::string& address) {
    const HRESULT com =
        ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const std::wstring wide = to_wide(address);
    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof request;
    // The program may end as soon as this returns.
    request.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    request.lpFile = wide.c_str();
    request.nShow = SW_SHOWNORMAL;
    const bool has_opened = ::ShellExecuteExW(&request) != FALSE;
    if (SUCCEEDED(com)) ::CoUninitialize();
    return has_opened;
}

}  // namespace astragal

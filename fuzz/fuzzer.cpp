// libFuzzer's entry points. fuzz/run sets ASTRAGAL_TARGET, and ASTRAGAL_SEEDS to a folder to fill.

#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "fuzz/targets.hpp"

namespace {

const astragal::fuzz::Target& chosen_target() {
    const char* name = std::getenv("ASTRAGAL_TARGET");
    static const astragal::fuzz::Target target =
        astragal::choose_named("target", name != nullptr ? name : "", astragal::fuzz::targets());
    return target;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* folder = std::getenv("ASTRAGAL_SEEDS");
    if (folder == nullptr) return 0;
    for (int number = 0; const std::string& seed : chosen_target().seeds())
        std::ofstream(fmt::format("{}/seed-{}", folder, number++), std::ios::binary) << seed;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    chosen_target().take({data, size});
    return 0;
} catch (const astragal::InputError&) {
    return 0;
}

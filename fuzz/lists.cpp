// The targets for lists that come in several parts. A NUL divides the parts of an input, since
// any change to a packed file would only break its checksum.

#include "armies/import.hpp"
#include "armies/unpacking.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/zipped.hpp"
#include "platform/read_file.hpp"

namespace astragal::fuzz {
namespace {

constexpr std::string_view between_parts{"\0", 1};

Source sample_list(std::string_view name) {
    return read_file(fmt::format("{}/{}", ASTRAGAL_LISTS, name));
}

/// Each part is a path on a line, and then its bytes.
void take_workbook(std::string_view input) {
    ZipMembers members;
    for (const std::string_view part : split(input, between_parts)) {
        const std::size_t end = part.find('\n');
        members.emplace_back(part.substr(0, end), part.substr(end + 1));
    }
    import_army({"list", zipped(members), "hail-caesar"});
}

Seeds workbook_seeds() {
    Seeds seeds;
    for (const char* name :
         {"list.xlsx", "marsh-host.xlsx", "marsh-host.ods", "typed.xlsx", "typed.ods"}) {
        const Source file = sample_list(name);
        ZipFile archive(file);
        std::string& seed = seeds.emplace_back();
        for (const std::string& path : archive.members()) {
            if (!path.ends_with(".png"))
                seed += fmt::format("{}\n{}{}", path, archive.unpack(path).text, between_parts);
        }
    }
    return seeds;
}

void take_catalogues(std::string_view input) {
    const std::size_t end = std::min(input.find('\0'), input.size());
    ArmyList list{"list", std::string(input.substr(0, end)), "hail-caesar"};
    for (const std::string_view part : split(input.substr(end), between_parts))
        list.with.push_back({"other", std::string(part)});
    import_army(list);
}

Seeds catalogue_seeds() {
    Seeds seeds;
    for (const auto& [first, second] : {std::pair{"profile-in-gst.cat", "system.gst"},
                                        {"fen-folk.cat", "fen-library.cat"},
                                        {"roster.json", "nested.ros"},
                                        {"link-cost.cat", "hill-tribes.cat"},
                                        {"page.html", "war-host.csv"}}) {
        seeds.push_back(fmt::format("{}{}{}", sample_list(first).text, between_parts,
                                    sample_list(second).text));
    }
    return seeds;
}

}  // namespace

const Target workbooks_target{"workbooks", take_workbook, workbook_seeds};
const Target catalogues_target{"catalogues", take_catalogues, catalogue_seeds};

}  // namespace astragal::fuzz

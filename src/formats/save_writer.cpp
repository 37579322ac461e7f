#include "formats/save_writer.hpp"

#include "base/error.hpp"
#include "formats/source.hpp"

namespace astragal {

void SaveWriter::append(std::string_view text) {
    if (size_ + text.size() > most_save_megabytes << 20U)
        refuse("the save has reached the limit of {} MB, so the game cannot go on",
               most_save_megabytes);
    write(text);
    size_ += text.size();
}

}  // namespace astragal

#pragma once

#include <functional>
#include <string>
#include <vector>

namespace astragal {

/// How another device reaches a seat.
struct Invitation {
    std::string url;
    /// The QR code of the address: a row to a string, with '1' for a dark square and '0' for light.
    std::vector<std::string> code;
    bool is_local = false;  ///< No other machine can follow it.
};

/// Makes the invitation for a link's token. Any thread may call it.
using MakeInvitation = std::function<Invitation(const std::string& token)>;

}  // namespace astragal

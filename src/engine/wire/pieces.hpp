#pragma once

#include "protocol/table.hpp"

// What is drawn on the map.

namespace astragal {

protocol::Stance wire_stance(const Base& base);
protocol::Piece wire_piece(const Piece& piece);
protocol::Mark wire_mark(const Mark& mark);

/// All of a picture's marks, each with the work that it crosses. They owe nothing to any secret
/// that the picture leaves out.
std::vector<protocol::Mark> wire_marks(const Picture& picture, const UnitNames& names);

}  // namespace astragal

#include "dice/rounds/by_round.hpp"

// Where the loader can choose, each function has a second copy for wider vectors. Both make the
// same sums in the same order, and so give the same result to the last bit.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define ASTRAGAL_ALSO_FOR_AVX __attribute__((target_clones("avx", "default")))
#else
#define ASTRAGAL_ALSO_FOR_AVX
#endif

namespace astragal::rounds {
namespace {

/// Four chances. GCC and Clang work on them with whatever instructions the processor has.
using Quad = double __attribute__((vector_size(4 * sizeof(double)), may_alias));
constexpr std::size_t quads = sizeof(ByRound) / sizeof(Quad);

// NOLINTBEGIN(cppcoreguidelines-pro-type-reinterpret-cast): `may_alias` allows it.
Quad* quads_of(ByRound& chances) {
    return reinterpret_cast<Quad*>(chances.data());
}
const Quad* quads_of(const ByRound& chances) {
    return reinterpret_cast<const Quad*>(chances.data());
}
// NOLINTEND(cppcoreguidelines-pro-type-reinterpret-cast)

[[gnu::always_inline]] inline void add(ByRound& sum, double part, const ByRound& chances) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < quads; ++at) quads_of(sum)[at] += part * quads_of(chances)[at];
}

[[gnu::always_inline]] inline void add(ByRound& sum, double part, const ByRound& one,
                                       double others_part, const ByRound& other) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < quads; ++at)
        quads_of(sum)[at] += part * quads_of(one)[at] + others_part * quads_of(other)[at];
}

[[gnu::always_inline]] inline double sum_of(const ByRound& chances) {
    Quad sums = quads_of(chances)[0];
#pragma GCC unroll 8
    for (std::size_t at = 1; at < quads; ++at) sums += quads_of(chances)[at];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

[[gnu::always_inline]] inline void set_to_nothing(ByRound& chances) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < quads; ++at) quads_of(chances)[at] = Quad{};
}

}  // namespace

ASTRAGAL_ALSO_FOR_AVX
double total(const ByRound& chances) {
    return sum_of(chances);
}

ASTRAGAL_ALSO_FOR_AVX
void clear(ByRound& chances) {
    set_to_nothing(chances);
}

ASTRAGAL_ALSO_FOR_AVX
double drop_below(double least, ByRound& chances) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < quads; ++at) {
        Quad& quad = quads_of(chances)[at];
        quad = quad < least ? Quad{} : quad;
    }
    return sum_of(chances);
}

ASTRAGAL_ALSO_FOR_AVX
void share_out(const ByRound& chances, double part, ByRound& to) {
    add(to, part, chances);
}

ASTRAGAL_ALSO_FOR_AVX
void share_out(const ByRound& chances, const std::vector<double>& parts, ByRound* to) {
    for (const double part : parts) add(*to++, part, chances);
}

ASTRAGAL_ALSO_FOR_AVX
void deal_out(ByRound& one, ByRound& other, const Dealing& dealing) {
    const auto [parts, others_parts, to] = dealing;
    const std::size_t both = others_parts.size();
    for (std::size_t place = parts.size(); place-- > both;) add(*to[place], parts[place], one);
    for (std::size_t place = both; place-- > 0;)
        add(*to[place], parts[place], one, others_parts[place], other);
    set_to_nothing(one);
    set_to_nothing(other);
}

}  // namespace astragal::rounds

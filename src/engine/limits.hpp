#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "formats/source.hpp"
#include "odds/estimate.hpp"

// docs/limits.md lists these for users.

namespace astragal::limits {

inline constexpr std::size_t kilobyte = 1U << 10U;
inline constexpr std::size_t megabyte = 1U << 20U;

inline constexpr std::uint32_t header_bytes = 16 * kilobyte;
inline constexpr std::size_t body_bytes = 64 * kilobyte;
inline constexpr std::size_t new_game_bytes = 4 * megabyte;
/// An army list of the largest size, in base64.
inline constexpr std::size_t army_list_bytes = 11 * megabyte;
inline constexpr std::size_t upload_bytes = most_save_megabytes * megabyte;
/// Packed or unpacked.
inline constexpr std::size_t backup_megabytes = 500;
/// All that a browser's localStorage can hold, with room for escapes.
inline constexpr std::size_t browser_records_bytes = 32 * megabyte;
inline constexpr std::size_t message_bytes = 16 * kilobyte;
/// Waiting to go out to one page.
inline constexpr std::size_t unsent_bytes = 16 * megabyte;
/// The length of the name by which a browser is recognised.
inline constexpr std::size_t browser_bytes = 64;
inline constexpr std::size_t log_entries_at_once = 300;

inline constexpr std::size_t connections = 2000;
inline constexpr std::size_t pages_for_a_link = 100;
inline constexpr std::size_t games = 2000;

inline constexpr std::size_t library_files = 2000;
/// The bin keeps this many that were deleted, and as many that were written over.
inline constexpr std::size_t binned_files = 200;
inline constexpr std::size_t library_name_bytes = 150;

/// The body of any request from a guest, if its route takes as much.
inline constexpr std::size_t guest_bytes = 4 * megabyte;
/// Of all guests together, as are the next three.
inline constexpr std::size_t guest_requests_waiting = 32;
inline constexpr std::size_t offers_waiting = 50;
inline constexpr double offers_a_second = 1;
inline constexpr double offers_at_once = 60;
inline constexpr std::size_t guest_name_bytes = 40;
inline constexpr std::size_t least_ticket_bytes = 16;

inline constexpr double messages_a_second = 200;
inline constexpr double messages_at_once = 400;
/// One page's messages that wait for its game. No more are read until they have been handled.
inline constexpr int messages_waiting = 16;

/// The work of odds that are answered at once: about a tenth of a second.
inline constexpr std::int64_t quick_odds_work = 100'000'000;
/// From one address, or with one link to a game.
inline constexpr std::size_t quick_odds_waiting = 64;
/// From all addresses, and separately with all links.
inline constexpr std::size_t quick_odds_waiting_in_all = 256;
/// For odds, and separately for tables of match-ups.
inline constexpr std::size_t slow_odds_waiting = 3;
/// The estimates that follow a quick attempt at exact odds, and a full one.
inline constexpr SampleSize quick_sample{5'000, std::chrono::milliseconds{150}};
inline constexpr SampleSize full_sample{20'000, std::chrono::milliseconds{500}};
/// For each value that advice compares.
inline constexpr SampleSize advice_sample{5'000, std::chrono::milliseconds{20}};
/// The pairs of values in an answer about two outcomes. With more, it is an estimate.
inline constexpr std::size_t pairs_together = 20'000;
/// For each of replays, quick requests, and uploads and the like.
inline constexpr std::size_t requests_waiting = 64;

/// For all of a study's variants together, since its CSV is kept in memory.
inline constexpr std::int64_t games_in_a_study = 200'000;
/// Each applies to the host's studies, and separately to the chances that players ask for.
inline constexpr std::size_t studies_waiting = 8;
inline constexpr std::size_t studies_in_memory = 20;
/// The host's finished ones, counting those that are deleted but not for good.
inline constexpr std::size_t studies_stored = 1000;
inline constexpr int games_for_chances = 400;

/// A search pauses this often, so that on one thread it keeps nothing else waiting.
inline constexpr std::chrono::milliseconds search_slice{50};
inline constexpr std::chrono::milliseconds search_progress_interval{250};
inline constexpr std::chrono::seconds header_time{20};
inline constexpr std::chrono::seconds body_time{120};
/// A page that answers no ping for this long has gone.
inline constexpr std::chrono::seconds silence{40};
/// A game that no page has open leaves memory after one or two of these.
inline constexpr std::chrono::seconds idle_game{60};

}  // namespace astragal::limits

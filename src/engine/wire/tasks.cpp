#include "engine/wire/tasks.hpp"

#include "engine/wire/parameters.hpp"
#include "engine/wire/values.hpp"
#include "game/umpiring.hpp"

namespace astragal {
namespace {

/// Those that its caution names, as NextPhase's does.
std::vector<std::string> dues_passed_over(const Task& task, const View& view) {
    if (task.caution.empty()) return {};
    std::vector<Due> dues = view.prompt().dues;
    if (task.caution.find(owed_in(dues)) == std::string::npos) return {};
    std::erase_if(dues, [](const Due& due) { return !due.is_owed; });
    return list_of(dues, &Due::text);
}

/// The one that the phase is named after, as "shooting" is; or else the first that is allowed.
const Task& usual_task(std::span<const Task> tasks, std::string_view phase) {
    const auto named =
        std::ranges::find_if(tasks, [&](const Task& task) { return phase.starts_with(task.verb); });
    const auto allowed = std::ranges::find(tasks, "", &Task::refusal);
    if (named == tasks.end()) return allowed != tasks.end() ? *allowed : tasks.front();
    // A shot that is refused must say why, and not turn into a melee out of its phase.
    const bool gives_way =
        !named->refusal.empty() && allowed != tasks.end() && allowed->caution.empty();
    return gives_way ? *allowed : *named;
}

}  // namespace

std::vector<protocol::Task> wire_tasks(std::span<const Task> tasks, std::size_t units,
                                       const View& view, const PageFacts& facts) {
    return list_of(tasks, [&](const Task& task) {
        return protocol::Task{
            .verb = task.verb,
            .also = unless_empty(task.also),
            .title = task.title,
            .parameters = wire_parameters(task.parameters),
            .points = points_among(task.parameters),
            .refusal = unless_empty(task.refusal),
            .caution = unless_empty(task.caution),
            .passes_over = dues_passed_over(task, view),
            // One unit may be the first of two, so only a pair has a task that goes without saying.
            .is_usual = units > 1 && &task == &usual_task(tasks, view.progress().phase),
            .is_wait = task.verb == facts.wait_verb};
    });
}

}  // namespace astragal

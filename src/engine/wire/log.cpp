#include "engine/wire/log.hpp"

#include "engine/wire/values.hpp"
#include "protocol/json_writer.hpp"

namespace astragal {

protocol::LogEntry wire_event(const Event& event) {
    protocol::LogEntry entry{
        .kind = event.kind, .text = event.text, .rules = list_of(event.rules, &RuleId::text)};
    if (event.dice) {
        entry.dice.emplace(event.dice->faces.begin(), event.dice->faces.end());
        entry.rolled = event.dice->value;
        entry.sides = event.dice->sides;
    }
    entry.secret_of = event.secret_of;
    if (!event.modifiers.empty()) {
        entry.modifiers = list_of(event.modifiers, [](const NotedModifier& each) {
            return protocol::Modifier{each.why, each.value, each.rule.text()};
        });
    }
    return entry;
}

protocol::Json<protocol::LogEntry> event_json(const Event& event) {
    return protocol::to_json(wire_event(event));
}

}  // namespace astragal

#pragma once

#include "engine/routes/routes.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/routes.hpp"

// A route reads and answers only through its Endpoint, from which the client's types come too. One
// that took or gave any other type would not compile.

namespace astragal {

using protocol::Api;
using protocol::Document;
using protocol::Endpoint;

template <class Body, class Answer>
Body body_of(const Endpoint<Body, Answer>& /*endpoint*/, const RequestContext& context) {
    return protocol::from_json<Body>(protocol::parse_object(context.request->body));
}

template <class Body, class Answer>
Response response_of(const Endpoint<Body, Answer>& endpoint,
                     const std::type_identity_t<Answer>& answer) {
    if constexpr (std::same_as<Answer, Document>) {
        return {HttpStatus::ok, answer.type, answer.text, answer.version};
    } else {
        return Response::json(protocol::to_json(answer).text,
                              endpoint.creates ? HttpStatus::created : HttpStatus::ok);
    }
}

template <auto Member>
using EndpointAt = std::remove_cvref_t<decltype(protocol::api.*Member)>;

/// `Member` is one of Api's.
template <auto Member, void (*Serve)(const RequestContext&, const EndpointAt<Member>&)>
constexpr Route route(Route::Access access, std::size_t most_bytes = limits::body_bytes) {
    const auto serve = [](const RequestContext& context) { Serve(context, protocol::api.*Member); };
    return {(protocol::api.*Member).method, (protocol::api.*Member).pattern, access, serve,
            most_bytes};
}

/// Serves a request by running `Make` as a job. It takes the context, and the body if that is JSON.
/// A guest's job waits with other guests' alone, so that it holds up nobody else.
template <Queue On, auto Make, class Body, class Answer>
void on_queue(const RequestContext& context, const Endpoint<Body, Answer>& endpoint) {
    const auto work = [context, endpoint] {
        if constexpr (std::is_void_v<Body> || std::same_as<Body, std::string>) {
            return response_of(endpoint, Make(context));
        } else {
            return response_of(endpoint, Make(context, body_of(endpoint, context)));
        }
    };
    context.services.scheduler.post(context.is_guest ? Queue::guests : On,
                                    responding(context.respond, work));
}

}  // namespace astragal

#include "engine/escapes.hpp"
#include "engine/library/contents.hpp"
#include "engine/routes/endpoints.hpp"

namespace astragal {
namespace {

Shelf shelf_in(const RequestContext& context) try {
    return static_cast<Shelf>(choose_name("kind", context.parameters[0], names_of<Shelf>()));
} catch (const InputError& error) {
    throw Rejection(HttpStatus::not_found, error.what());
}

FileLabel label_in(const RequestContext& context) {
    FileLabel label{shelf_in(context), unescaped(context.parameters[1], '%')};
    require_usable(label.name);
    return label;
}

Library::Expected expected_by(const Request& request) {
    return {request.if_match, request.if_none_match == "*"};
}

Library::Run run_of(const protocol::Contents& change) {
    return {change.writer.value_or(""), change.step.value_or(0)};
}

void require_sound(const FileLabel& label, const std::string& text) {
    if (const auto problem = file_summary(label.shelf, {label.name, text}).problem)
        throw InputError(*problem);
}

protocol::Library list_library(const RequestContext& context) {
    return context.services.library.list();
}

protocol::LibraryFile add_file(const RequestContext& context, const protocol::NewFile& form) {
    const FileLabel label{shelf_in(context), usable_name(form.name)};
    if (form.text && !form.is_draft.value_or(false)) require_sound(label, *form.text);
    const std::string text = text_of(label.shelf, form);
    if (form.entry && !form.is_draft.value_or(false)) require_sound(label, text);
    return context.services.library.add(label, text, run_of(form));
}

Document get_file(const RequestContext& context) {
    auto [summary, file] = context.services.library.read(label_in(context));
    return {"application/toml; charset=utf-8", std::move(file.text), summary.version};
}

protocol::LibraryFile put_file(const RequestContext& context) {
    const FileLabel label = label_in(context);
    const Request& request = *context.request;
    require_sound(label, request.body);
    return context.services.library.write(label, request.body, expected_by(request));
}

protocol::BinnedFile delete_file(const RequestContext& context) {
    return context.services.library.remove(label_in(context), expected_by(*context.request));
}

protocol::OpenedFile open_file(const RequestContext& context) {
    const auto [summary, file] = context.services.library.read(label_in(context));
    return {summary, entry_of(summary.kind, file), notes_of(file.text)};
}

protocol::LibraryFile revise_file(const RequestContext& context, const protocol::Revision& form) {
    const FileLabel label = label_in(context);
    if (form.version.empty()) refuse("version: it is blank");
    return context.services.library.write(label, text_of(label.shelf, form),
                                          {.versions = form.version, .run = run_of(form)});
}

protocol::LibraryFile rename_file(const RequestContext& context, const protocol::NewName& form) {
    return context.services.library.rename(label_in(context), std::string(trimmed(form.name)));
}

protocol::LibraryFile copy_file(const RequestContext& context) {
    return context.services.library.copy(label_in(context));
}

protocol::LibraryFile restore_file(const RequestContext& context) {
    return context.services.library.restore(context.parameters[0]);
}

protocol::Empty purge_file(const RequestContext& context) {
    context.services.library.purge(context.parameters[0]);
    return {};
}

}  // namespace

std::span<const Route> library_routes() {
    constexpr auto host = Route::Access::host;
    constexpr std::size_t files = limits::new_game_bytes;
    static constexpr std::array routes{
        route<&Api::library, on_queue<Queue::general, list_library>>(host),
        route<&Api::add_file, on_queue<Queue::general, add_file>>(host, files),
        route<&Api::get_file, on_queue<Queue::general, get_file>>(host),
        route<&Api::put_file, on_queue<Queue::general, put_file>>(host, files),
        route<&Api::delete_file, on_queue<Queue::general, delete_file>>(host),
        route<&Api::open_file, on_queue<Queue::general, open_file>>(host),
        route<&Api::revise_file, on_queue<Queue::general, revise_file>>(host, files),
        route<&Api::rename_file, on_queue<Queue::general, rename_file>>(host),
        route<&Api::copy_file, on_queue<Queue::general, copy_file>>(host),
        route<&Api::restore_file, on_queue<Queue::general, restore_file>>(host),
        route<&Api::purge_file, on_queue<Queue::general, purge_file>>(host),
    };
    return routes;
}

}  // namespace astragal

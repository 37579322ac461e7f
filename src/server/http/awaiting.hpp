#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace astragal {

namespace asio = boost::asio;

/// Gives `start` a callback for another thread to call once, and resumes with its result.
template <class Result, class Start>
asio::awaitable<Result> result_of(Start start) {
    auto initiate = [start = std::move(start)]<class Handler>(Handler handler) mutable {
        auto resume = std::make_shared<Handler>(std::move(handler));
        start([resume](Result result) {
            const auto executor = resume->get_executor();
            asio::post(executor,
                       [waiting = std::move(*resume), result = std::move(result)]() mutable {
                           waiting(std::move(result));
                       });
        });
    };
    return asio::async_initiate<const asio::use_awaitable_t<>&, void(Result)>(std::move(initiate),
                                                                              asio::use_awaitable);
}

}  // namespace astragal

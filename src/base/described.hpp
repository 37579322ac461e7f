#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

namespace astragal {

/// A struct with BOOST_DESCRIBE_STRUCT.
template <class T>
concept Described = boost::describe::has_describe_members<T>::value;

template <class T>
concept Optional = boost::mp11::mp_similar<T, std::optional<int>>::value;

/// A list whose length can change.
template <class T>
concept Resizable = requires(T list) { list.clear(); };

/// A table whose keys are names that the file chooses, in the file's order.
template <class T>
using NamedList = std::vector<std::pair<std::string, T>>;

template <class T>
std::vector<std::string> names_in(const NamedList<T>& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const auto& entry : list) names.push_back(entry.first);
    return names;
}

/// Calls `visit(name, pointer_to_member)` for each described member, in order.
template <Described T, class Visit>
void for_each_member(Visit visit) {
    using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Members>([&](auto member) { visit(member.name, member.pointer); });
}

}  // namespace astragal

// The columns of the suite, and the one helper that its rows use.
#pragma once
#include <ctloop/ctloop.hpp>

namespace suite {

using namespace ctloop;
using boost::mp11::mp_list;

// The runtimes that this application supports. Add one here, and every row that names its group is proved on it too.
using everywhere = mp_list<browser, node<10>, node<14>, node<22>>;
using since_node_14 = mp_list<browser, node<14>, node<22>>;
using servers_since_14 = mp_list<node<14>, node<22>>;
using servers_until_14 = mp_list<node<10>, node<14>>;

/// Each cell has its own static_assert, so the compiler names the runtime that fails and the line that differs.
template <class Scenario, class Runtime, label... Lines> constexpr bool cell() {
  static_assert(prints<Scenario, Runtime, Lines...>);
  return true;
}

/// The scenario prints these lines on each runtime of the group.
template <class Scenario, class Group, label... Lines> constexpr bool row = false;
template <class Scenario, class... Runtimes, label... Lines>
constexpr bool row<Scenario, mp_list<Runtimes...>, Lines...> = (cell<Scenario, Runtimes, Lines...>() && ...);

} // namespace suite

// How a rule is written down: a name, a scenario, and claims that the compiler proves and the recordings confirm.
#pragma once
#include <ctloop/ctloop.hpp>

namespace ctloop::rules {

using boost::mp11::mp_list;

/// On each engine that can run it, the scenario has just one order, unless a claim says that it races there.
template <label Name, class Scenario, class... Claims> struct rule {};

/// Stands for `js<Source>`, so that only the file which proves it has to include the interpreter.
template <label Source> struct text {};

/// The rules of one file of scenarios/, which share one file of recordings/.
template <label Name, class... Rules> struct subject {};

/// `prints`, `may_print` and `exits_with`, for the rule's scenario.
template <runtime Runtime, label... Lines> struct always {};
template <runtime Runtime, label... Lines> struct sometimes {};
template <runtime Runtime, int Status> struct status {};

/// The scenario has several orders on just these engines, or on all that can run it.
template <runtime... Runtimes> struct races_on {};
struct races {};
using races_on_node = races_on<node<10>, node<11>, node<12>, node<14>, node<15>, node<16>, node<18>, node<20>, node<22>,
                               node<24>, node<26>>;

// Callbacks that print a line and then take more steps.
template <label Text> using say = console_log<Text>;
template <long long Ms, label Text, class... Steps> using timer = set_timeout<Ms, say<Text>, Steps...>;
template <label Text, class... Steps> using immediate = set_immediate<say<Text>, Steps...>;
template <label Text, class... Steps> using tick = next_tick<say<Text>, Steps...>;
template <label Text, class... Steps> using job = then<say<Text>, Steps...>;
template <label Text, class... Steps> using frame = request_animation_frame<say<Text>, Steps...>;

/// Node's first line is slow. A scenario that measures time prints it before it sets a timer.
using start = say<"start">;

} // namespace ctloop::rules

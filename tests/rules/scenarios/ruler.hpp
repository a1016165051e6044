// What the scenarios about promises measure with.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {

template <label... Marks> using marks = chain<resolved<>, on_fulfilled<say<Marks>>...>;

/// A chain that prints one mark for each round of jobs. A line between "2" and "3" took two jobs.
using ruler = marks<"1", "2", "3", "4", "5">;

/// Prints how the promise settles, as soon as a handler can.
template <label Text, class Promise>
using watch = chain<Promise, on_either<on_fulfilled<log_value<Text>>, on_rejected<log_value<Text>>>>;

/// A thenable that answers at once.
template <label Name> using prompt_thenable = thenable<Name, resolve<Name, value<"ok">>>;

using ok = value<"ok">;

} // namespace ctloop::rules

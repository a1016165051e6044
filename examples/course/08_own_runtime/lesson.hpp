// Lesson 8: your own runtime, with the real library.
#pragma once
#include <ctloop/ctloop.hpp>

#include <boost/mp11/algorithm.hpp>

namespace course {

using namespace ctloop;
using namespace boost::mp11;

// [phases]
using check_phase = phase_c<phase::check>;
using check_before_poll = mp_insert_c<mp_remove<node_phases, check_phase>, 1, check_phase>;
using early_check = node_runtime<check_before_poll, node_rules{}>;

using after_a_read = script<read_file<set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"immediate">>>>;

static_assert(prints<after_a_read, node<22>, "immediate", "timeout">);
static_assert(may_print<after_a_read, early_check, "timeout", "immediate">);
// [/phases]

// [rules]
using forgiving = node_runtime<node_phases, node_rules{.unhandled_rejection_throws = false}>;

using forgotten_catch = script<rejected<"offline">, set_immediate<console_log<"still running">>>;

static_assert(prints<forgotten_catch, node<22>>);
static_assert(prints<forgotten_catch, forgiving, "still running">);
// [/rules]

} // namespace course

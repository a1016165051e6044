// Promises and their combinators, job by job, on every engine.
#pragma once
#include "ruler.hpp"

namespace ctloop::rules {
// clang-format off

template <class... Steps> using after_handler = chain<resolved<>, on_fulfilled<Steps...>>;
template <class... Steps> using after_finally = chain<resolved<ok>, on_finally<Steps...>>;

using promises = subject<"promises",

// Jobs wait for the script's end and run first in, first out, new ones included, before any timer.
rule<"jobs_run_in_one_queue", script<
    timer<0, "timer">, marks<"a1", "a2", "a3">, marks<"b1", "b2">, say<"script">>,
    always<node<22>, "script", "a1", "b1", "a2", "b2", "a3", "timer">,
    always<browser, "script", "a1", "b1", "a2", "b2", "a3", "timer">>,

// The executor runs at once and goes on after resolve. Its throw rejects, unless the promise is resolved by then.
rule<"executor_runs_at_once", script<
    ruler,
    watch<"resolved", new_promise<"a", resolve<"a", ok>, say<"executor goes on">, throws<"ignored">>>,
    watch<"threw", new_promise<"b", throws<"boom">>>, say<"script">>,
    always<node<22>, "executor goes on", "script", "1", "resolved ok", "threw boom", "2", "3", "4", "5">>,

// Settling queues the stored handlers in the order of their attaching. A later handler is queued at once.
rule<"handlers_run_in_attach_order", script<
    new_promise<"p">, watch<"first", promise<"p">>, job<"before">, watch<"second", promise<"p">>,
    resolve<"p", ok>, job<"after">, watch<"third", promise<"p">>>,
    always<node<22>, "before", "first ok", "second ok", "after", "third ok">>,

// A handler's result or throw settles the next promise in the same job. Its sibling does not see the throw.
rule<"handler_settles_the_next_promise", script<
    ruler,
    chain<resolved<>, on_either<on_fulfilled<throws<"boom">>, on_rejected<say<"sibling">>>,
          on_rejected<log_value<"caught">, returns<ok>>, on_fulfilled<log_value<"recovered">>>>,
    always<node<22>, "1", "2", "caught boom", "3", "recovered ok", "4", "5">>,

// A link with no handler for the outcome passes it on, and still costs a job.
rule<"skipped_link_costs_a_job", script<
    ruler,
    chain<rejected<"boom">, on_fulfilled<say<"never">>, on_fulfilled<say<"never">>, on_rejected<log_value<"caught">>>,
    chain<resolved<ok>, on_rejected<say<"never">>, on_fulfilled<log_value<"passed">>>>,
    always<node<22>, "1", "2", "passed ok", "3", "caught boom", "4", "5">>,

// Only the first call of resolve or reject counts, even while the promise stays pending.
// A promise that is resolved with itself is rejected, and a longer cycle never settles.
rule<"promise_is_resolved_once", script<
    ruler,
    watch<"locked", new_promise<"a", resolve<"a", resolved<ok>>, reject<"a", "late">, resolve<"a", value<"later">>>>,
    watch<"itself", new_promise<"b">>, resolve<"b", promise<"b">>,
    watch<"never", new_promise<"c">>, new_promise<"d">, resolve<"c", promise<"d">>, resolve<"d", promise<"c">>>,
    always<node<22>, "1", "itself TypeError", "2", "3", "locked ok", "4", "5">>,

// Resolving with a value takes one job to show, with a thenable two, and with a promise three.
rule<"cost_of_resolving", script<
    ruler,
    watch<"promise", new_promise<"a", resolve<"a", resolved<ok>>>>,
    watch<"thenable", new_promise<"b", resolve<"b", prompt_thenable<"t">>>>,
    watch<"value", new_promise<"c", resolve<"c", ok>>>>,
    always<node<22>, "1", "value ok", "2", "thenable ok", "3", "promise ok", "4", "5">>,

// A thenable is called in a job, with functions of its own. Its throw rejects, unless it has used them.
rule<"thenable_is_called_in_a_job", script<
    ruler,
    watch<"threw", resolved<thenable<"a", say<"called">, throws<"boom">>>>,
    watch<"answered", resolved<thenable<"b", resolve<"b", ok>, reject<"b", "late">, throws<"ignored">>>>,
    say<"script">>,
    always<node<22>, "script", "1", "called", "2", "threw boom", "answered ok", "3", "4", "5">>,

// A promise is followed one job late, so behind the handlers that were attached to it meanwhile.
rule<"promise_is_followed_one_job_late", script<
    new_promise<"inner">, watch<"outer", new_promise<"outer", resolve<"outer", promise<"inner">>>>,
    watch<"meanwhile", chain<promise<"inner">, on_fulfilled<returns<argument>>>>,
    set_timeout<0, resolve<"inner", ok>>>,
    always<node<22>, "meanwhile ok", "outer ok">>,

// Promise.resolve returns a promise as it is, and wraps anything else.
rule<"promise_resolve_keeps_a_promise", script<
    ruler, watch<"thenable", resolved<prompt_thenable<"t">>>, watch<"promise", resolved<resolved<resolved<ok>>>>>,
    always<node<22>, "1", "promise ok", "2", "thenable ok", "3", "4", "5">>,

// After a handler, a value or a throw shows in the second job, a thenable in the third, a promise in the fourth.
rule<"cost_of_returning_from_a_handler", script<
    ruler,
    watch<"two links", after_handler<returns<chain<resolved<>, on_fulfilled<>, on_fulfilled<returns<ok>>>>>>,
    watch<"one link", after_handler<returns<after_handler<returns<ok>>>>>,
    watch<"promise", after_handler<returns<resolved<ok>>>>,
    watch<"thenable", after_handler<returns<prompt_thenable<"t">>>>,
    watch<"throw", after_handler<throws<"boom">>>,
    watch<"value", after_handler<returns<ok>>>>,
    always<node<22>, "1", "2", "throw boom", "value ok", "3", "thenable ok", "4", "one link ok", "promise ok", "5",
           "two links ok">,
    always<browser, "1", "2", "throw boom", "value ok", "3", "thenable ok", "4", "one link ok", "promise ok", "5",
           "two links ok">>,

// Firefox makes no promise for a `then` whose result is unused, and so never calls a thenable that its handler returns.
rule<"unused_promise_is_dropped", script<
    after_handler<say<"handler">, returns<thenable<"t", say<"thenable">>>>>,
    always<node<22>, "handler", "thenable">,
    always<chromium, "handler", "thenable">,
    always<firefox, "handler">>,

// finally passes the outcome on after four jobs, or five for a thenable. A throw or a rejection replaces it.
rule<"finally_passes_the_outcome_on", script<
    ruler,
    watch<"thenable", after_finally<returns<prompt_thenable<"t">>>>,
    watch<"promise", after_finally<returns<resolved<value<"ignored">>>>>,
    watch<"value", after_finally<returns<value<"ignored">>>>,
    watch<"rejection", after_finally<returns<rejected<"new">>>>,
    watch<"kept", chain<rejected<"old">, on_finally<>>>,
    watch<"throw", after_finally<throws<"boom">>>>,
    always<node<10>, "1", "2", "throw boom", "3", "4", "promise ok", "value ok", "rejection new", "kept old", "5",
           "thenable ok">,
    always<node<22>, "1", "2", "throw boom", "3", "4", "promise ok", "value ok", "rejection new", "kept old", "5",
           "thenable ok">,
    always<browser, "1", "2", "throw boom", "3", "4", "promise ok", "value ok", "rejection new", "kept old", "5",
           "thenable ok">>,

// `all` settles in the job of its last input, with the values in input order, or in that of the first rejection.
// The other inputs go on, and count as handled. With no input, it is fulfilled at once.
rule<"all_waits_for_every_input", script<
    ruler,
    watch<"all", promise_all<after_handler<returns<value<"slow">>>, resolved<value<"quick">>, value<"plain">>>,
    watch<"failed", promise_all<after_handler<say<"loser">, throws<"slow">>, rejected<"quick">>>,
    chain<promise_all<>, on_fulfilled<say<"empty">>>>,
    always<node<10>, "1", "loser", "empty", "2", "failed quick", "3", "all slow,quick,plain", "4", "5">,
    always<node<22>, "1", "loser", "empty", "2", "failed quick", "3", "all slow,quick,plain", "4", "5">>,

// `race` follows the first input whose job runs: the leftmost of the settled. With no input, it never settles.
rule<"race_follows_the_first_input", script<
    ruler,
    watch<"race", promise_race<after_handler<returns<value<"slow">>>, rejected<"left">, value<"right">>>,
    watch<"never", promise_race<>>>,
    always<node<22>, "1", "2", "race left", "3", "4", "5">>,

// `allSettled`, from Node 12 on, counts a rejection as a result.
rule<"all_settled_counts_rejections", script<
    ruler,
    watch<"settled", promise_all_settled<after_handler<throws<"slow">>, ok>>,
    chain<promise_all_settled<>, on_fulfilled<say<"empty">>>>,
    always<node<12>, "1", "empty", "2", "3", "settled rejected:slow,fulfilled:ok", "4", "5">>,

// `any`, from Node 15 on, is `all` with the outcomes swapped.
rule<"any_waits_for_a_fulfilment", script<
    ruler,
    watch<"any", promise_any<rejected<"quick">, after_handler<returns<value<"slow">>>>>,
    watch<"none", promise_any<rejected<"a">, rejected<"b">>>,
    watch<"empty", promise_any<>>>,
    always<node<15>, "1", "empty AggregateError", "2", "none AggregateError", "3", "any slow", "4", "5">>>;

// clang-format on
} // namespace ctloop::rules

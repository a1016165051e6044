// Async functions, await, and which rejections count as unhandled.
#pragma once
#include "ruler.hpp"

namespace ctloop::rules {
// clang-format off

template <label Text, class Value> using resumes = async_call<await<Value>, say<Text>>;

/// Only "chain end", "branch" twice, "finally", "await" and "all" are left without a handler.
using rejections_of_each_kind = steps<
    chain<rejected<"chain end">, on_fulfilled<>, on_fulfilled<>>,
    named<"shared", rejected<"branch">>, repeat<2, chain<promise<"shared">, on_fulfilled<>>>,
    chain<rejected<"finally">, on_finally<>>,
    async_call<await<rejected<"await">>>,
    promise_all<rejected<"all">, rejected<"loser">>,
    chain<new_promise<"outer", resolve<"outer", rejected<"followed">>>, on_rejected<log_value<"caught">>>,
    named<"saved", rejected<"in time">>, then<then<chain<promise<"saved">, on_rejected<log_value<"caught">>>>>>;

using async_functions = subject<"async_functions",

// An async function runs in its caller until the first await.
rule<"async_function_starts_in_its_caller", script<
    define_async<"async2", say<"async2">>,
    define_async<"async1", say<"async1 start">, await<call<"async2">>, say<"async1 end">>,
    say<"script start">, timer<0, "setTimeout">, call<"async1">,
    chain<new_promise<"p", say<"promise1">, resolve<"p">>, on_fulfilled<say<"promise2">>>,
    say<"script end">>,
    always<node<11>, "script start", "async1 start", "async2", "promise1", "script end", "promise2", "async1 end",
           "setTimeout">,
    always<node<12>, "script start", "async1 start", "async2", "promise1", "script end", "async1 end", "promise2",
           "setTimeout">,
    always<browser, "script start", "async1 start", "async2", "promise1", "script end", "async1 end", "promise2",
           "setTimeout">>,

// Its return or throw settles its promise with no job of its own.
rule<"cost_of_returning_from_an_async_function", script<
    ruler,
    watch<"promise", async_call<returns<resolved<ok>>>>,
    watch<"thenable", async_call<returns<prompt_thenable<"t">>>>,
    watch<"throw", async_call<throws<"boom">>>,
    watch<"value", async_call<returns<ok>>>>,
    always<node<10>, "1", "throw boom", "value ok", "2", "thenable ok", "3", "promise ok", "4", "5">,
    always<node<22>, "1", "throw boom", "value ok", "2", "thenable ok", "3", "promise ok", "4", "5">>,

// await takes one job for a value and two for a thenable. For a promise it takes one, but three on Node 10 and 11.
rule<"cost_of_await", script<
    ruler,
    resumes<"promise", resolved<>>, resumes<"thenable", prompt_thenable<"t">>, resumes<"value", ok>,
    watch<"return await", async_call<returns<await<resolved<ok>>>>>>,
    always<node<10>, "1", "value", "2", "thenable", "3", "promise", "4", "return await ok", "5">,
    always<node<11>, "1", "value", "2", "thenable", "3", "promise", "4", "return await ok", "5">,
    always<node<12>, "1", "promise", "value", "2", "thenable", "return await ok", "3", "4", "5">,
    always<browser, "1", "promise", "value", "2", "thenable", "return await ok", "3", "4", "5">>,

// For a pending promise it takes one job after the settling, but two on Node 10 and 11.
rule<"cost_of_awaiting_a_pending_promise", script<
    resumes<"resumed", new_promise<"p">>, set_timeout<0, ruler, resolve<"p">>>,
    always<node<11>, "1", "2", "resumed", "3", "4", "5">,
    always<node<12>, "1", "resumed", "2", "3", "4", "5">>,

// A rejection is thrown at the await. try adds no job, and an await in a finally block holds back the result.
rule<"try_around_await", script<
    ruler,
    watch<"result", async_call<try_block<
        await<rejected<"boom">>, say<"never">,
        catch_block<log_value<"caught">, returns<ok>>,
        finally_block<say<"finally">, await<>, say<"finally ends">>>>>>,
    always<node<10>, "1", "2", "3", "caught boom", "finally", "4", "finally ends", "5", "result ok">,
    always<node<22>, "1", "caught boom", "finally", "2", "finally ends", "3", "result ok", "4", "5">>,

// `return p` leaves the try block at once, so its catch misses the rejection. `return await p` stays inside.
rule<"return_against_return_await", script<
    ruler,
    watch<"return", async_call<try_block<
        returns<rejected<"missed">>, catch_block<say<"never">>, finally_block<say<"finally of return">>>>>,
    watch<"return await", async_call<try_block<
        returns<await<rejected<"boom">>>, catch_block<returns<ok>>, finally_block<say<"finally of await">>>>>>,
    always<node<22>, "finally of return", "1", "finally of await", "2", "return await ok", "3", "return missed", "4",
           "5">>,

// A top-level await costs the same as any other.
rule<"cost_of_top_level_await", es_module<
    ruler, await<ok>, say<"value">, await<resolved<>>, say<"promise">, await<prompt_thenable<"t">>,
    say<"thenable">>,
    always<node<14>, "1", "value", "2", "promise", "3", "4", "thenable", "5">,
    always<browser, "1", "value", "2", "promise", "3", "4", "thenable", "5">>,

// Any handler takes a rejection over, so only the ends of chains are reported, after all jobs, as they were rejected.
rule<"only_chain_ends_are_reported_by_node", script<
    process_on<"unhandledRejection", log_value<"unhandled">>, rejections_of_each_kind>,
    always<node<10>, "caught followed", "caught in time", "unhandled branch", "unhandled branch", "unhandled all",
           "unhandled chain end", "unhandled finally", "unhandled await">,
    always<node<22>, "caught followed", "caught in time", "unhandled branch", "unhandled branch", "unhandled await",
           "unhandled all", "unhandled chain end", "unhandled finally">>,

// The same in a browser.
rule<"only_chain_ends_are_reported_by_a_page", script<
    add_event_listener<"window", "unhandledrejection", log_value<"unhandled">>, rejections_of_each_kind>,
    always<browser, "caught followed", "caught in time", "unhandled branch", "unhandled branch", "unhandled await",
           "unhandled all", "unhandled chain end", "unhandled finally">>>;

// clang-format on
} // namespace ctloop::rules

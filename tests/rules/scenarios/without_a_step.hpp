// The functions that have no step, and so are written as JavaScript text.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

using without_a_step = subject<"without_a_step",

// Promise.withResolvers, from Node 22 on, adds no job.
rule<"with_resolvers_adds_no_job", text<R"(
    Promise.resolve().then(() => console.log("1")).then(() => console.log("2"));
    const { promise, resolve } = Promise.withResolvers();
    promise.then(console.log);
    resolve("resolved");)">,
    always<node<22>, "1", "resolved", "2">,
    always<browser, "1", "resolved", "2">>,

// Promise.try, from Node 24 on, calls at once. Chromium returns a promise as it is, and the others follow it.
rule<"try_calls_at_once", text<R"(
    Promise.resolve().then(() => console.log("1")).then(() => console.log("2")).then(() => console.log("3"));
    Promise.try(() => Promise.resolve("promise")).then(console.log);
    Promise.try(() => { console.log("called"); return "value"; }).then(console.log);
    Promise.try(() => { throw "throw"; }).catch(console.log);
    console.log("script");)">,
    always<node<24>, "called", "script", "1", "value", "throw", "2", "3", "promise">,
    always<chromium, "called", "script", "1", "promise", "value", "throw", "2", "3">,
    always<firefox, "called", "script", "1", "value", "throw", "2", "3", "promise">>,

// The functions of timers/promises, from Node 15 on, queue an ordinary timer or immediate.
rule<"timers_promises_take_ordinary_places", text<R"(
    const timers = require("timers/promises");
    setTimeout(() => {
      setImmediate(() => console.log("immediate 1"));
      timers.setImmediate("promised immediate").then(console.log);
      setImmediate(() => console.log("immediate 2"));
    }, 1);
    timers.setTimeout(1, "promised timer").then(console.log);
    setTimeout(() => console.log("timer"), 1);
    for (const end = Date.now() + 10; Date.now() < end;);)">,
    always<node<15>, "promised timer", "timer", "immediate 1", "promised immediate", "immediate 2">,
    always<node<22>, "promised timer", "timer", "immediate 1", "promised immediate", "immediate 2">>>;

// clang-format on
} // namespace ctloop::rules

// The steps for promises and async functions. Each that makes a promise is also a value for the others.
#pragma once
#include <ctloop/steps/common_steps.hpp>

namespace ctloop {

/// `Promise.resolve(Value)`
template <class Value = undefined> struct resolved : detail::step_with_body<detail::operation::resolved, Value> {};

/// `Promise.reject("Reason")`
template <label Reason> struct rejected : detail::step_with_text<detail::operation::rejected, Reason> {};

/// `Name = new Promise(() => { Executor })`. `resolve<Name>` and `reject<Name>` settle it, from anywhere.
template <label Name, class... Executor>
struct new_promise : detail::step_with_text<detail::operation::new_promise, Name, Executor...> {};

/// `{ then(resolve, reject) { Steps } }`. `resolve<Name>` and `reject<Name>` call what it was given.
template <label Name, class... Steps>
struct thenable : detail::step_with_text<detail::operation::thenable, Name, Steps...> {};

/// The promise of this name.
template <label Name> struct promise : detail::step_with_text<detail::operation::promise, Name> {};

/// The two functions of a `new_promise` or a `thenable`.
template <label Name, class Value = undefined>
struct resolve : detail::step_with_text<detail::operation::resolve, Name, Value> {};
template <label Name, label Reason> struct reject : detail::basic_step<detail::operation::reject, 0, Name, Reason> {};

/// `Source.then(...).catch(...).finally(...)`
template <class Source, class... Links>
struct chain : detail::step_with_body<detail::operation::chain, Source, Links...> {};

/// The links of a chain.
template <class... Steps> struct on_fulfilled : detail::step_with_body<detail::operation::on_fulfilled, Steps...> {};
template <class... Steps> struct on_rejected : detail::step_with_body<detail::operation::on_rejected, Steps...> {};
template <class... Steps> struct on_finally : detail::step_with_body<detail::operation::on_finally, Steps...> {};

/// One link with both handlers: `.then(OnFulfilled, OnRejected)`.
template <class OnFulfilled, class OnRejected>
struct on_either : detail::step_with_body<detail::operation::on_either, OnFulfilled, OnRejected> {};

/// `Promise.all([Values])`, and its kin.
template <class... Values> struct promise_all : detail::step_with_body<detail::operation::promise_all, Values...> {};
template <class... Values>
struct promise_all_settled : detail::step_with_body<detail::operation::promise_all_settled, Values...> {};
template <class... Values> struct promise_race : detail::step_with_body<detail::operation::promise_race, Values...> {};
template <class... Values> struct promise_any : detail::step_with_body<detail::operation::promise_any, Values...> {};

/// `async function Name() { Steps }`, for `call`.
template <label Name, class... Steps>
struct define_async : detail::step_with_text<detail::operation::define_async, Name, Steps...> {};

/// `(async () => { Steps })()`
template <class... Steps> struct async_call : detail::step_with_body<detail::operation::async_call, Steps...> {};

/// `await Value`, in an async function or at the top of a module.
template <class Value = undefined> struct await : detail::step_with_body<detail::operation::await, Value> {};

/// `new Promise((resolve) => setTimeout(resolve, Ms))`
template <long long Ms> struct sleep_for : detail::step_with_number<detail::operation::sleep_for, Ms> {};

} // namespace ctloop

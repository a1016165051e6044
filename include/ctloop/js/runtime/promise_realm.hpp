// Promise objects. All their ordering is promise/'s; this is the `realm_of` that it asks about values.
#pragma once
#include <ctloop/js/runtime/object_model.hpp>
#include <ctloop/promise/promises.hpp>

namespace ctloop::detail::js {

/// A value as promise/ stores it.
struct held {
  value content = undefined;

  constexpr void archive(archiver auto& io) { io(content); }
};

/// `then` is the first row of its table.
inline constexpr value promise_then = builtin(table_id::promise_prototype, 0);

class promise_realm : public object_model {
public:
  using object_model::object_model;

  promises<held> promise_store;

  [[nodiscard]] constexpr bool is_promise(value v) const { return is(v, object_kind::promise); }
  constexpr int promise_id(value promise) { return static_cast<int>(slot(promise, 0)); }
  constexpr promise_state state_of_promise(value promise) { return promise_store.state_of(promise_id(promise)); }
  constexpr value result_of_promise(value promise) { return promise_store.result_of(promise_id(promise)).content; }

  constexpr value new_promise() { return value_of_promise(promise_store.create()).content; }
  /// Call one of these two, once. A getter for `then` on `with` is a refusal.
  constexpr void resolve_promise(value promise, value with) {
    promise_store.complete(promise_id(promise), {with}, false, *this);
  }
  constexpr void reject_promise(value promise, value reason) {
    promise_store.reject(promise_id(promise), {reason}, *this);
  }

  /// The loop carries values as ints: an event's `argument`, a rejection's `reason`, an `error`.
  constexpr int to_handle(value v) { return cells.push(v); }
  constexpr value from_handle(int handle) { return handle == none ? undefined : cells[handle]; }

  /// Whether a promise is sure to behave as the built-in constructor and `then` make it.
  constexpr bool is_plain_promise(value v) {
    if (!is_promise(v)) return false;
    if (at(v).prototype == builtin(table_id::promise_prototype) && at(v).property_count == 0 &&
        overlay_of(at(v).prototype) == hole)
      return true;
    return peek(v, names::then).content == promise_then &&
           peek(v, names::constructor).content == builtin(table_id::promise);
  }

  /// promise/ cannot pause for a getter, so its caller runs the getter first and leaves the outcome here.
  struct {
    value owner = hole;
    value outcome = undefined;
    bool threw = false;
  } fetched_then;

  constexpr bool must_fetch_then(value v) {
    return is_object(v) && fetched_then.owner != v && !is_plain_promise(v) &&
           (peek(v, names::then).attributes & is_accessor) != 0;
  }

  /// Whether `Promise.resolve(v)` is `v` itself.
  constexpr bool is_own_promise(value v) {
    return is_plain_promise(v) || (is_promise(v) && get(v, names::constructor) == builtin(table_id::promise));
  }

  /// The id of `Promise.resolve(v)`.
  constexpr int promise_for(value v) {
    return is_own_promise(v) ? promise_id(v) : promise_store.promise_for(classify({v}), *this);
  }

  /// A job will call `continuation` with the outcome, and a `resumption` as `this`.
  constexpr void await(value v, value continuation) {
    const bool wraps = loop.model->language.await_wraps_promises;
    const bool is_direct = !wraps && is_own_promise(v);
    promise_store.await(is_direct ? resolution<held>{resolution_kind::promise, {v}, promise_id(v), {}} : classify({v}),
                        {continuation}, wraps, *this);
  }

  constexpr void mark_unused(int promise) {
    promise_objects.resize(promise + 1, hole);
    promise_objects.items[promise] = null;
  }

  /// Whether the engine never looks at what this job's handler has returned. It is only asked where that can show.
  constexpr bool drops_result(int job, value result) {
    const int derived = promise_store.target_of(job);
    if (!is_object(result) || derived >= promise_objects.size || promise_objects.items[derived] != null) return false;
    const bool can_show = is_plain_promise(result) ? state_of_promise(result) != promise_state::fulfilled
                                                   : peek(result, names::then).content != hole;
    return can_show && loop.drops_unused_promises();
  }

  // What promise/ asks.

  constexpr resolution<held> classify(held given) {
    const value v = given.content;
    if (!is_object(v)) return {resolution_kind::plain, given, none, {}};
    if (is_plain_promise(v)) return {resolution_kind::promise, given, promise_id(v), {}};
    const int id = is_promise(v) ? promise_id(v) : none;
    const bool was_fetched = fetched_then.owner == v;
    fetched_then.owner = hole;
    if (was_fetched && fetched_then.threw) return {resolution_kind::throws, {fetched_then.outcome}, id, {}};
    const value then = was_fetched ? fetched_then.outcome : get(v, names::then);
    return {is_callable(then) ? resolution_kind::thenable : resolution_kind::plain, given, id, {then}};
  }

  constexpr held value_of_promise(int id) {
    if (id >= promise_objects.size) promise_objects.resize(id + 1, hole);
    if (promise_objects.items[id] == hole || promise_objects.items[id] == null)
      promise_objects.items[id] = new_object(object_kind::promise, builtin(table_id::promise_prototype), value{id});
    return {promise_objects.items[id]};
  }

  constexpr held make_array(const buffer<held>& items) {
    const value array = new_array();
    for (const held item : items) push_slot(array, item.content);
    return {array};
  }

  constexpr held make_settled_record(bool rejected, held outcome) {
    const value record = new_object();
    define(record, "status", string(rejected ? "rejected" : "fulfilled"));
    define(record, rejected ? "reason" : "value", outcome.content);
    return {record};
  }

  constexpr held make_aggregate_error(const buffer<held>& reasons) {
    const value error = engine_error(table_id::aggregate_error, on_v8, "All promises were rejected");
    define(error, "errors", make_array(reasons).content, hidden);
    return {error};
  }

  constexpr held make_cycle_error() {
    return {engine_error(table_id::type_error, on_v8, "Chaining cycle detected for promise #<Promise>")};
  }

  [[nodiscard]] constexpr int context() const { return loop.context; }
  constexpr int context_if_settled() { return loop.context_if_settled(); }
  constexpr void enqueue_job(int job, int with_context) {
    loop.queue_microtask({callback_code::promise_job, job}, with_context);
  }
  constexpr int track_rejection(int promise, held reason) {
    return loop.track_rejection(promise, to_handle(reason.content));
  }
  constexpr void track_handled(int ticket) { loop.track_handled(ticket); }

protected:
  buffer<value> promise_objects; ///< By promise id; `hole` if no script has seen it yet, and `null` if none will.
};

} // namespace ctloop::detail::js

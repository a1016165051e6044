// ECMA-262's promises, over any value type. Every job count that people memorise follows from these mechanisms.
//
// Nothing here calls user code. `begin_job` says what to call, and the interpreter reports back through `end_job`,
// so it can pause in between.
#pragma once
#include <ctloop/promise/records.hpp>

namespace ctloop::detail {

template <class Value> class promises {
public:
  [[nodiscard]] constexpr promise_state state_of(int promise) const { return promises_[promise].state; }
  [[nodiscard]] constexpr Value result_of(int promise) const { return promises_[promise].result; }
  [[nodiscard]] constexpr int count() const { return promises_.size; }

  constexpr int create() { return promises_.push({promise_state::pending, false, none, none, none, Value{}}); }

  /// CreateResolvingFunctions: a resolve and a reject that work once between them.
  constexpr int make_resolvers(int promise) { return unused_resolvers_.push(promise); }

  /// The promise to settle, or `none` if either function has been called before.
  constexpr int use_resolvers(int resolvers) {
    const int promise = unused_resolvers_[resolvers];
    unused_resolvers_[resolvers] = none;
    return promise;
  }

  constexpr void fulfill(int promise, Value value, realm_of<Value> auto& realm) {
    settle(promise, promise_state::fulfilled, value, realm);
  }

  constexpr void reject(int promise, Value reason, realm_of<Value> auto& realm) {
    settle(promise, promise_state::rejected, reason, realm);
    if (!promises_[promise].handled) promises_[promise].ticket = realm.track_rejection(promise, reason);
  }

  constexpr void resolve(int promise, resolution<Value> with, realm_of<Value> auto& realm) {
    if (with.promise == promise) return reject(promise, realm.make_cycle_error(), realm);
    switch (with.kind) {
    case resolution_kind::plain: return fulfill(promise, with.value, realm);
    case resolution_kind::throws: return reject(promise, with.value, realm);
    case resolution_kind::promise:
      return enqueue({.kind = job_kind::follow_promise, .source = with.promise, .target = promise}, realm);
    case resolution_kind::thenable:
      return enqueue({.kind = job_kind::call_then, .target = promise, .first = with.then, .second = with.value}, realm);
    }
  }

  /// Settles a promise as a function's return or throw does.
  constexpr void complete(int promise, Value result, bool threw, realm_of<Value> auto& realm) {
    if (threw) return reject(promise, result, realm);
    resolve(promise, realm.classify(result), realm);
  }

  /// The same later, for a host that runs the job which this returns.
  constexpr int make_completion(int promise, Value result, bool threw) {
    return jobs_.push({.kind = job_kind::complete, .has_first = threw, .target = promise, .first = result});
  }

  /// PromiseResolve, which is `Promise.resolve(x)`.
  constexpr int promise_for(resolution<Value> value, realm_of<Value> auto& realm) {
    return value.kind == resolution_kind::promise ? value.promise : wrap(value, realm);
  }

  /// PerformPromiseThen. `derived` is the promise that `then` returns.
  constexpr void then(int promise, handlers<Value> given, int derived, realm_of<Value> auto& realm) {
    attach(promise,
           {.kind = job_kind::call_handler,
            .has_first = given.has_on_fulfilled,
            .has_second = given.has_on_rejected,
            .target = derived,
            .first = given.on_fulfilled,
            .second = given.on_rejected},
           realm);
  }

  constexpr void finally(int promise, Value callback, int derived, realm_of<Value> auto& realm) {
    attach(promise, {.kind = job_kind::call_finally, .target = derived, .first = callback}, realm);
  }

  /// Await. `continuation` comes back from `begin_job`. Old engines wrap even a promise, which costs two more jobs.
  constexpr void await(resolution<Value> value, Value continuation, bool wraps_promises, realm_of<Value> auto& realm) {
    const int promise = wraps_promises ? wrap(value, realm) : promise_for(value, realm);
    attach(promise, {.kind = job_kind::resume, .first = continuation}, realm);
  }

  /// A combinator is begun, given its inputs one by one, and closed.
  constexpr int begin_combinator(combinator_kind kind, int promise) {
    return combinators_.push({kind, make_resolvers(promise), 1, none});
  }

  constexpr void add_input(int combinator, int input, realm_of<Value> auto& realm) {
    const int earlier = combinators_[combinator].last_input;
    ++combinators_[combinator].remaining;
    combinators_[combinator].last_input =
        attach(input, {.kind = job_kind::count_input, .target = combinator, .link = earlier}, realm);
  }

  constexpr void close_inputs(int combinator, realm_of<Value> auto& realm) { count_down(combinator, realm); }

  /// In place of `close_inputs`, when reading the inputs threw.
  constexpr void abort_inputs(int combinator, Value reason, realm_of<Value> auto& realm) {
    reject(use_resolvers(combinators_[combinator].resolvers), reason, realm);
  }

  /// Runs a job as far as it goes without user code.
  constexpr job_call<Value> begin_job(int id, realm_of<Value> auto& realm) {
    const promise_job<Value> job = jobs_[id];
    if (job.kind == job_kind::call_then) {
      jobs_[id].link = make_resolvers(job.target);
      return {job_call_kind::then, job.first, job.second, false, jobs_[id].link};
    }
    if (job.kind == job_kind::complete) {
      complete(job.target, job.first, job.has_first, realm);
      return {job_call_kind::nothing, Value{}, Value{}, false, none};
    }
    const Value result = promises_[job.source].result;
    const bool rejected = promises_[job.source].state == promise_state::rejected;
    switch (job.kind) {
    case job_kind::resume: return {job_call_kind::resume, job.first, result, rejected, none};
    case job_kind::call_finally: return {job_call_kind::finally, job.first, Value{}, false, none};
    case job_kind::call_handler:
      if (rejected ? job.has_second : job.has_first)
        return {job_call_kind::handler, rejected ? job.second : job.first, result, rejected, none};
      pass_on(job.source, job.target, realm);
      break;
    case job_kind::follow_promise: then(job.source, {}, job.target, realm); break;
    case job_kind::restore_outcome: pass_on(rejected ? job.source : job.link, job.target, realm); break;
    case job_kind::count_input: count_input(job, rejected, realm); break;
    case job_kind::call_then:
    case job_kind::complete: break;
    }
    return {job_call_kind::nothing, Value{}, Value{}, false, none};
  }

  /// Whether `end_job` will look at the `then` of what the call returns.
  [[nodiscard]] constexpr bool resolves_with_result(int id) const { return jobs_[id].kind != job_kind::call_then; }

  [[nodiscard]] constexpr int target_of(int job) const { return jobs_[job].target; }

  /// Takes what the call returned or threw. A resumed continuation has no such end.
  constexpr void end_job(int id, Value result, bool threw, realm_of<Value> auto& realm) {
    const promise_job<Value> job = jobs_[id];
    if (job.kind == job_kind::call_then) {
      if (threw && use_resolvers(job.link) != none) reject(job.target, result, realm);
    } else if (job.kind == job_kind::call_finally && !threw) {
      // The callback's result is waited for, and then the first outcome comes back.
      const int awaited = promise_for(realm.classify(result), realm);
      const int restored = create();
      attach(awaited, {.kind = job_kind::restore_outcome, .target = restored, .link = job.source}, realm);
      resolve(job.target, {resolution_kind::promise, realm.value_of_promise(restored), restored, Value{}}, realm);
    } else {
      complete(job.target, result, threw, realm);
    }
  }

  /// Hashes what a job will do, by structure and not by index. `add_value(value)` hashes the interpreter's values.
  constexpr void describe_job(int id, fingerprint& hash, auto&& add_value, int depth = 0) const {
    const promise_job<Value>& job = jobs_[id];
    hash.add(static_cast<int>(job.kind));
    add_value(job.first);
    add_value(job.second);
    if (job.source != none && state_of(job.source) != promise_state::pending)
      describe_promise(job.source, hash, add_value, depth);
    if (job.kind == job_kind::count_input) {
      const combinator_record& combinator = combinators_[job.target];
      hash.add(combinator.remaining);
      describe_resolvers(combinator.resolvers, hash, add_value, depth);
    } else if (job.target != none) {
      describe_promise(job.target, hash, add_value, depth);
    }
  }

  constexpr void describe_promise(int promise, fingerprint& hash, auto&& add_value, int depth = 0) const {
    // Past this depth a promise is known by its id, which changes as a long chain unwinds and as it grows.
    if (depth > 8) return hash.add(promise);
    hash.add(static_cast<int>(state_of(promise)));
    add_value(result_of(promise));
    for (int job = promises_[promise].first_reaction; job != none; job = jobs_[job].next)
      describe_job(job, hash, add_value, depth + 1);
  }

  constexpr void describe_resolvers(int resolvers, fingerprint& hash, auto&& add_value, int depth = 0) const {
    if (unused_resolvers_[resolvers] != none) describe_promise(unused_resolvers_[resolvers], hash, add_value, depth);
  }

  constexpr void archive(archiver auto& io) {
    io.each(promises_);
    io.each(jobs_);
    io.each(unused_resolvers_);
    io.each(combinators_);
  }

private:
  constexpr int wrap(resolution<Value> value, auto& realm) {
    const int promise = create();
    resolve(promise, value, realm);
    return promise;
  }

  constexpr void enqueue(promise_job<Value> job, auto& realm) {
    realm.enqueue_job(jobs_.push(job), realm.context_if_settled());
  }

  constexpr int attach(int promise, promise_job<Value> reaction, auto& realm) {
    reaction.source = promise;
    reaction.context = realm.context();
    const int id = jobs_.push(reaction);
    promise_record<Value>& record = promises_[promise];
    if (record.state == promise_state::pending) {
      (record.last_reaction == none ? record.first_reaction : jobs_[record.last_reaction].next) = id;
      record.last_reaction = id;
    } else {
      if (record.state == promise_state::rejected && !record.handled) realm.track_handled(record.ticket);
      realm.enqueue_job(id, reaction.context == none ? none : realm.context_if_settled());
    }
    record.handled = true;
    return id;
  }

  constexpr void settle(int promise, promise_state state, Value result, auto& realm) {
    promise_record<Value>& record = promises_[promise];
    record.state = state;
    record.result = result;
    for (int job = record.first_reaction; job != none; job = jobs_[job].next)
      realm.enqueue_job(job, jobs_[job].context);
    record.first_reaction = record.last_reaction = none;
  }

  constexpr void pass_on(int settled, int promise, auto& realm) {
    complete(promise, result_of(settled), state_of(settled) == promise_state::rejected, realm);
  }

  constexpr void count_input(const promise_job<Value>& input, bool rejected, auto& realm) {
    const combinator_kind kind = combinators_[input.target].kind;
    const bool decides =
        kind == combinator_kind::race || kind == (rejected ? combinator_kind::all : combinator_kind::any);
    if (!decides) return count_down(input.target, realm);
    if (const int promise = use_resolvers(combinators_[input.target].resolvers); promise != none)
      pass_on(input.source, promise, realm);
  }

  constexpr void count_down(int id, auto& realm) {
    if (--combinators_[id].remaining > 0) return;
    const combinator_record combinator = combinators_[id];
    const int promise = combinator.kind == combinator_kind::race ? none : use_resolvers(combinator.resolvers);
    if (promise == none) return;
    buffer<int> inputs;
    for (int job = combinator.last_input; job != none; job = jobs_[job].link) inputs.push(jobs_[job].source);
    buffer<Value> results;
    while (!inputs.empty()) {
      const int input = inputs.pop();
      results.push(combinator.kind == combinator_kind::all_settled
                       ? realm.make_settled_record(state_of(input) == promise_state::rejected, result_of(input))
                       : result_of(input));
    }
    if (combinator.kind == combinator_kind::any) return reject(promise, realm.make_aggregate_error(results), realm);
    fulfill(promise, realm.make_array(results), realm);
  }

  buffer<promise_record<Value>> promises_;
  buffer<promise_job<Value>> jobs_;
  buffer<int> unused_resolvers_;
  buffer<combinator_record> combinators_;
};

} // namespace ctloop::detail

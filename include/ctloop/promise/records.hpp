// The records that promises are made of.
#pragma once
#include <ctloop/promise/realm.hpp>

namespace ctloop::detail {

enum class promise_state : unsigned char { pending, fulfilled, rejected };

template <class Value> struct promise_record {
  promise_state state;
  bool handled;
  int first_reaction;
  int last_reaction;
  int ticket; // The host's, once it was rejected with no handler.
  Value result;

  constexpr void archive(archiver auto& io) {
    io(state, handled, first_reaction, last_reaction, ticket);
    result.archive(io);
  }
};

template <class Value> struct handlers {
  bool has_on_fulfilled = false;
  bool has_on_rejected = false;
  Value on_fulfilled{};
  Value on_rejected{};
};

enum class job_kind : unsigned char {
  call_handler,    // `first` or `second`, by the outcome of `source`.
  call_finally,    // `first`, whatever the outcome.
  complete,        // Settles `target` as a function that returned `first` or, if `has_first`, threw it.
  restore_outcome, // After a finally callback: the outcome of the promise `link`, unless `source` was rejected.
  resume,          // The continuation `first`, after an await.
  follow_promise,  // NewPromiseResolveThenableJob, where `then` is the built-in one.
  call_then,       // The same for the function `first` of the thenable `second`; `link` is its resolvers.
  count_input,     // One input of the combinator `target`; `link` is the job of the input before.
};

/// A reaction that waits on a promise, and later the job that runs it.
template <class Value> struct promise_job {
  job_kind kind = job_kind::call_handler;
  bool has_first = false;
  bool has_second = false;
  int source = none; // The promise waited on.
  int target = none; // The promise to settle.
  int link = none;
  int next = none; // The next reaction on `source`.
  int context = none;
  Value first{};
  Value second{};

  constexpr void archive(archiver auto& io) {
    io(kind, has_first, has_second, source, target, link, next, context);
    first.archive(io);
    second.archive(io);
  }
};

enum class job_call_kind : unsigned char {
  nothing, // The job is over.
  handler, // Call `function(argument)`.
  finally, // Call `function()`.
  then,    // Call `function` on the thenable `argument`, with the two functions of `resolvers`.
  resume,  // Continue `function` with `argument`, thrown if `rejected`.
};

template <class Value> struct job_call {
  job_call_kind kind;
  Value function;
  Value argument;
  bool rejected;
  int resolvers;
};

enum class combinator_kind : unsigned char { all, all_settled, race, any };

struct combinator_record {
  combinator_kind kind;
  int resolvers;
  int remaining;
  int last_input;

  constexpr void archive(archiver auto& io) { io(kind, resolvers, remaining, last_input); }
};

} // namespace ctloop::detail

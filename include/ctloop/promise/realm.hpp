// What promises need from the language and the host around them.
#pragma once
#include <ctloop/support/archive.hpp>

namespace ctloop::detail {

/// What the resolve function finds when it looks at a value's `then`.
enum class resolution_kind : unsigned char {
  plain,    // Not a thenable.
  promise,  // A promise of the built-in constructor, with the built-in `then`.
  thenable, // Anything else whose `then` is callable, a subclass's promise too.
  throws,   // Reading `then` threw `value`.
};

template <class Value> struct resolution {
  resolution_kind kind;
  Value value;
  int promise; // The promise that `value` is, if it is one.
  Value then;
};

/// `Value{}` is undefined. A value takes part in archives.
template <class Realm, class Value>
concept realm_of = requires(Realm& realm, Value value, const buffer<Value>& values, int id) {
  // The language.
  resolution<Value>{realm.classify(value)};
  value = realm.value_of_promise(id);
  value = realm.make_array(values);
  value = realm.make_settled_record(true, value); // { status, value } or, if rejected, { status, reason }
  value = realm.make_aggregate_error(values);
  value = realm.make_cycle_error();
  // The host. A context follows a continuation from where it is attached to where it runs.
  id = realm.context();
  id = realm.context_if_settled();
  realm.enqueue_job(id, id);             // The job, and its context.
  id = realm.track_rejection(id, value); // Returns a ticket for `track_handled`.
  realm.track_handled(id);
};

} // namespace ctloop::detail

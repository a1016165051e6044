// Event targets and their listeners: the DOM's, and Node's EventEmitter, which is a target with no parent.
#pragma once
#include <ctloop/loop/task.hpp>

namespace ctloop::detail {

/// `window` or `process`. It always exists.
inline constexpr int global_target = 0;

/// The events that a loop itself fires. An interpreter numbers all others from `first_custom`.
namespace event_type {
enum : int { message, error, unhandled_rejection, rejection_handled, before_exit, exit, click, close, first_custom };
}

struct listener_options {
  bool once = false;
  bool capture = false;
  bool prepend = false;
};

enum class dispatch_style : unsigned char {
  emitter,  // All the listeners that were there at the start, even if removed since.
  dom,      // Down from the root to the target.
  bubbling, // And up again.
  report,   // An error, on top of whatever was being dispatched.
};

struct event {
  int target;
  int type;
  dispatch_style style;
  int argument; // The interpreter's: a message, an error, an event object. For Node's exit events, the status.
  int promise;  // For a rejection, and for an uncaught exception that was one.

  constexpr void archive(archiver auto& io) { io(target, type, style, argument, promise); }
};

class event_targets {
public:
  constexpr int create(int parent = none) {
    ensure_global();
    return targets_.push({parent, none, none});
  }
  constexpr void set_parent(int target, int parent) { targets_[target].parent = parent; }
  [[nodiscard]] constexpr int parent_of(int target) const { return target == 0 ? none : targets_[target].parent; }

  constexpr int add_listener(int target, int type, callback work, listener_options options = {}) {
    ensure_global();
    target_record& owner = targets_[target];
    const int id = listeners_.push({work, target, type, none, options.once, options.capture, false, false});
    if (owner.first == none) {
      owner.first = owner.last = id;
    } else if (options.prepend) {
      listeners_[id].next = owner.first;
      owner.first = id;
    } else {
      listeners_[owner.last].next = id;
      owner.last = id;
    }
    return id;
  }

  constexpr void remove_listener(int id) {
    if (listeners_[id].removed) return;
    listeners_[id].removed = true;
    target_record& owner = targets_[listeners_[id].target];
    int previous = none;
    for (int at = owner.first; at != id; at = listeners_[at].next) previous = at;
    (previous == none ? owner.first : listeners_[previous].next) = listeners_[id].next;
    if (owner.last == id) owner.last = previous;
  }

  struct listener {
    callback work;
    int target;
    int type;
    int next;
    bool once;
    bool capture;
    bool removed;
    bool spent;
    constexpr void archive(archiver auto& io) {
      io(work.code, work.data, target, type, next, once, capture, removed, spent);
    }
  };

  /// A target's listeners, of all types, are chained in order through `listener::next`.
  [[nodiscard]] constexpr int first_listener(int target) const {
    return targets_.size == 0 ? none : targets_[target].first;
  }
  [[nodiscard]] constexpr const buffer<listener>& listeners() const { return listeners_; }

  [[nodiscard]] constexpr bool has_listener(int target, int type) const {
    int id = first_listener(target);
    while (id != none && listeners_[id].type != type) id = listeners_[id].next;
    return id != none;
  }

  /// Dispatches nest: this one goes on top of any under way.
  constexpr void begin_dispatch(event fired) {
    dispatches_.push({fired, fired.target, stops_.size, calls_.size, false, false});
    ++depth;
    // The stops are a stack, so the last is pushed first.
    const int first = stops_.size;
    stops_.push({fired.target, false});
    for (int at = parent_of(fired.target); at != none && fired.style == dispatch_style::bubbling; at = parent_of(at))
      stops_.insert(first, {at, false});
    for (int at = fired.target; at != none; at = parent_of(at)) stops_.push({at, true});
  }

  /// The next listener of the innermost dispatch. When there is none, that dispatch is over.
  constexpr task next_listener() {
    dispatch& current = dispatches_.back();
    while (true) {
      while (calls_.size > current.first_call && !current.silenced) {
        const int id = calls_.pop();
        listener& called = listeners_[id];
        if (called.spent || (called.removed && current.fired.style != dispatch_style::emitter)) continue;
        called.spent = called.once;
        if (called.once) remove_listener(id);
        return {called.work, queue::listeners, current.fired.argument};
      }
      if (current.stopped || stops_.size == current.first_stop) break;
      visit(stops_.pop(), current);
    }
    abandon_dispatch();
    return no_task;
  }

  constexpr void abandon_dispatch() {
    const dispatch ended = dispatches_.pop();
    stops_.size = ended.first_stop;
    calls_.size = ended.first_call;
    --depth;
  }

  /// `level` counts the dispatches under way from 0, the outermost.
  constexpr void stop_propagation(int level, bool immediately) {
    dispatches_[level].stopped = true;
    if (immediately) dispatches_[level].silenced = true;
  }

  [[nodiscard]] constexpr const event& event_at(int level) const { return dispatches_[level].fired; }
  [[nodiscard]] constexpr const event& current_event() const { return dispatches_.back().fired; }
  [[nodiscard]] constexpr int current_target(int level) const { return dispatches_[level].at; }

  int depth = 0; // How many dispatches are under way.

  /// Every listener, and how far the dispatches have yet to go.
  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (const listener& each : listeners_)
      if (!each.removed) list.push({{each.work, queue::listeners, each.type}, none});
    for (int left = stops_.size; left > 0; --left) list.push({{no_callback, queue::listeners, none}, none});
    for (const int id : calls_) list.push({{listeners_[id].work, queue::listeners, none}, none});
  }

  constexpr void archive(archiver auto& io) {
    io(depth);
    io.each(targets_);
    io.each(listeners_);
    io.each(dispatches_);
    io.each(stops_);
    io.each(calls_);
  }

private:
  struct target_record {
    int parent;
    int first;
    int last;
    constexpr void archive(archiver auto& io) { io(parent, first, last); }
  };

  struct stop {
    int target;
    bool capturing;
    constexpr void archive(archiver auto& io) { io(target, capturing); }
  };

  struct dispatch {
    event fired;
    int at;
    int first_stop;
    int first_call;
    bool stopped;  // No further target is visited.
    bool silenced; // Nor any further listener of this one.
    constexpr void archive(archiver auto& io) {
      fired.archive(io);
      io(at, first_stop, first_call, stopped, silenced);
    }
  };

  // Made on first use, so that a scenario without events allocates nothing.
  constexpr void ensure_global() {
    if (targets_.size == 0) targets_.push({none, none, none});
  }

  /// Notes the listeners that are there now: one that is added during the visit waits for the next dispatch.
  constexpr void visit(stop here, dispatch& current) {
    current.at = here.target;
    for (int id = first_listener(here.target); id != none; id = listeners_[id].next)
      if (listeners_[id].type == current.fired.type && listeners_[id].capture == here.capturing) calls_.push(id);
    for (int low = current.first_call, high = calls_.size - 1; low < high; ++low, --high) {
      const int moved = calls_[low];
      calls_[low] = calls_[high];
      calls_[high] = moved;
    }
  }

  buffer<target_record> targets_;
  buffer<listener> listeners_;
  buffer<dispatch> dispatches_;
  buffer<stop> stops_;
  buffer<int> calls_;
};

} // namespace ctloop::detail

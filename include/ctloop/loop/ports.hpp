// The two ends of each MessageChannel, and the messages that wait at them. Each loop delivers them in its own way.
#pragma once
#include <ctloop/loop/task.hpp>

namespace ctloop::detail {

class message_ports {
public:
  struct port {
    int target; // Its event target.
    int first;  // The oldest message that waits here.
    int last;
    int waiting;
    bool started;
    bool closed;
    constexpr void archive(archiver auto& io) { io(target, first, last, waiting, started, closed); }
  };

  /// Ports are made in pairs.
  static constexpr int peer_of(int id) { return id ^ 1; }

  constexpr int create(int target) { return ports_.push({target, none, none, 0, false, false}); }
  constexpr port& operator[](int id) { return ports_[id]; }
  constexpr const port& operator[](int id) const { return ports_[id]; }
  [[nodiscard]] constexpr int count() const { return ports_.size; }

  constexpr void put(int id, int argument) {
    const int added = messages_.push({argument, none});
    port& receiver = ports_[id];
    (receiver.waiting++ == 0 ? receiver.first : messages_[receiver.last].next) = added;
    receiver.last = added;
  }

  constexpr int take(int id) {
    port& receiver = ports_[id];
    const message taken = messages_[receiver.first];
    receiver.first = taken.next;
    --receiver.waiting;
    return taken.argument;
  }

  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (int id = 0; id < ports_.size; ++id)
      for (int at = ports_[id].first; at != none; at = messages_[at].next)
        list.push({{{none, id}, queue::messages, messages_[at].argument}, none});
  }

  constexpr void archive(archiver auto& io) {
    io.each(ports_);
    io.each(messages_);
  }

private:
  struct message {
    int argument;
    int next;
    constexpr void archive(archiver auto& io) { io(argument, next); }
  };

  buffer<port> ports_;
  buffer<message> messages_;
};

} // namespace ctloop::detail

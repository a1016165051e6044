// How Node delivers messages: each poll visits the ports in order of creation, and empties each in turn.
#pragma once
#include <ctloop/loop/host.hpp>

namespace ctloop::detail {

class node_ports {
public:
  int signalled = 0; // Ports that a poll has to visit.
  int referenced = 0;

  /// One made during a visit goes ahead of those not yet visited, and waits for the next.
  constexpr void add(int port) {
    handles_.push({false, false, false});
    if (next_ == none) {
      order_.push(port);
    } else {
      order_.insert(next_++, port);
    }
  }

  constexpr void signal(message_ports& ports, int port) {
    if (ports[port].closed || handles_[port].signalled) return;
    handles_[port].signalled = true;
    ++signalled;
  }

  constexpr void set_referenced(message_ports& ports, int port, bool wanted) {
    if (ports[port].closed || handles_[port].referenced == wanted) return;
    handles_[port].referenced = wanted;
    referenced += wanted ? 1 : -1;
  }

  constexpr void begin_closing(message_ports& ports, int port) {
    set_referenced(ports, port, false);
    take_signal(port);
    ports[port].closed = true;
  }

  /// The peer learns of it through a last message.
  constexpr void finish_closing(message_ports& ports, int port) {
    handles_[port].is_gone = true;
    signal(ports, message_ports::peer_of(port));
  }

  [[nodiscard]] constexpr bool is_gone(int port) const { return handles_[port].is_gone; }

  constexpr void begin_visit() { next_ = 0; }

  /// An uncaught throw ends the turn of the port that is delivering. It goes on in the next poll.
  constexpr void interrupt(message_ports& ports) {
    if (current_ != none) signal(ports, current_);
    current_ = none;
    allowance_ = 0;
  }

  /// The next port with a message to deliver or, if it has none, a closed peer. `none` ends the visit.
  constexpr int next_busy_port(message_ports& ports) {
    while (true) {
      if (current_ != none) {
        const message_ports::port& port = ports[current_];
        const bool must_close = port.waiting == 0 && !port.closed && is_gone(message_ports::peer_of(current_));
        if (must_close || (port.waiting > 0 && port.started && allowance_-- > 0)) return current_;
        if (port.waiting > 0 && port.started) signal(ports, current_);
        current_ = none;
        allowance_ = 0;
      }
      if (next_ == order_.size) return next_ = none;
      const int port = order_[next_];
      if (ports[port].closed) {
        order_.erase(next_);
        continue;
      }
      ++next_;
      if (!take_signal(port)) continue;
      current_ = port;
      allowance_ = ports[port].waiting > min_batch ? ports[port].waiting : min_batch;
    }
  }

  constexpr void archive(archiver auto& io) {
    io(signalled, referenced, next_, current_, allowance_);
    io.each(handles_);
    io.each(order_);
  }

private:
  static constexpr int min_batch = 1000;

  struct handle {
    bool signalled;
    bool referenced;
    bool is_gone;
    constexpr void archive(archiver auto& io) { io(signalled, referenced, is_gone); }
  };

  constexpr bool take_signal(int port) {
    if (!handles_[port].signalled) return false;
    handles_[port].signalled = false;
    --signalled;
    return true;
  }

  buffer<handle> handles_;
  buffer<int> order_;
  int next_ = none;
  int current_ = none;
  int allowance_ = 0;
};

} // namespace ctloop::detail

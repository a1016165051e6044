// How Node delivers messages: each poll visits the ports in order of creation, and empties each in turn.
#pragma once
#include <ctloop/loop/host.hpp>

namespace ctloop::detail {

class node_ports {
public:
  int signalled = 0; // Ports that a poll has to visit.
  int referenced = 0;

  /// Returns the first port of a new pair.
  constexpr int open(host& loop, message_ports& ports) {
    loop.timing_matters = true;
    if (ports.count() == 0)
      loop.clock->may_lose_time(loop.lines_printed == 0 ? occasion::first_channel : occasion::work);
    const int first = ports.create(loop.events.create());
    add(first);
    add(ports.create(loop.events.create()));
    return first;
  }

  constexpr void post(host& loop, message_ports& ports, int sender, int argument) {
    const int receiver = message_ports::peer_of(sender);
    const bool is_shut = loop.model->node.closing_port_still_posts ? is_gone(sender) : ports[sender].closed;
    if (is_shut || is_gone(receiver)) return;
    loop.count_operation();
    ports.put(receiver, argument);
    signal(ports, receiver);
    if (loop.is_tracing) loop.note(trace_kind::queued, queue::messages, {none, receiver});
  }

  constexpr void expect_message_events() {
    if (message_event_ == loading::not_needed) message_event_ = loading::needed;
  }

  /// Node loads MessageEvent when it first needs one.
  constexpr void deliver(host& loop, message_ports& ports, int port) {
    if (message_event_ == loading::needed && loop.events.has_listener(ports[port].target, event_type::message)) {
      loop.clock->may_lose_time(occasion::first_message);
      message_event_ = loading::done;
    }
    if (loop.is_tracing) loop.note(trace_kind::ran, queue::messages, {none, port});
    loop.events.begin_dispatch({ports[port].target, event_type::message, dispatch_style::dom, ports.take(port), none});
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

  constexpr void begin_visit() {
    if (next_ == none) next_ = 0;
  }
  constexpr void end_visit() { next_ = none; }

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
    io(signalled, referenced, next_, current_, allowance_, message_event_);
    io.each(handles_);
    io.each(order_);
  }

private:
  static constexpr int min_batch = 1000;

  enum class loading : unsigned char { not_needed, needed, done };

  struct handle {
    bool signalled;
    bool referenced;
    bool is_gone;
    constexpr void archive(archiver auto& io) { io(signalled, referenced, is_gone); }
  };

  /// One made during a visit goes ahead of those not yet visited, and waits for the next.
  constexpr void add(int port) {
    handles_.push({false, false, false});
    if (next_ == none) {
      order_.push(port);
    } else {
      order_.insert(next_++, port);
    }
  }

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
  loading message_event_ = loading::not_needed;
};

} // namespace ctloop::detail

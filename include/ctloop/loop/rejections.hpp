// HostPromiseRejectionTracker: which rejections nobody has handled, and which of those have been reported.
#pragma once
#include <ctloop/loop/events.hpp>

namespace ctloop::detail {

class rejection_tracker {
public:
  int first_unchecked = 0; // Tickets are given in order of rejection; the loop has not looked at these yet.

  [[nodiscard]] constexpr int count() const { return rejections_.size; }
  constexpr int add(int promise, int reason) { return rejections_.push({promise, reason, false, false}); }

  /// Returns whether the handler came too late, after the report.
  constexpr bool mark_handled(int ticket) {
    rejections_[ticket].handled = true;
    return rejections_[ticket].reported;
  }

  [[nodiscard]] constexpr bool is_handled(int ticket) const { return rejections_[ticket].handled; }
  constexpr void mark_reported(int ticket) { rejections_[ticket].reported = true; }

  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (const rejection& each : rejections_)
      if (!each.handled && !each.reported) list.push({{no_callback, queue::rejections, none}, none});
  }

  [[nodiscard]] constexpr event event_for(int ticket, int type, dispatch_style style) const {
    return {global_target, type, style, rejections_[ticket].reason, rejections_[ticket].promise};
  }

  constexpr void archive(archiver auto& io) {
    io(first_unchecked);
    io.each(rejections_);
  }

private:
  struct rejection {
    int promise;
    int reason;
    bool handled;
    bool reported;
    constexpr void archive(archiver auto& io) { io(promise, reason, handled, reported); }
  };

  buffer<rejection> rejections_;
};

} // namespace ctloop::detail

// The part of Node that lies around its loop: the drain of ticks and microtasks, uncaught errors, and the exit.
#pragma once
#include <ctloop/loop/requests.hpp>

namespace ctloop::detail {

class node_process : public host {
public:
  constexpr void next_tick(callback work) {
    ticks_.push({work, queue::ticks, none});
    if (is_tracing) note(trace_kind::queued, queue::ticks, work);
  }

  constexpr void set_exit_code(int code) {
    exit_status = code & 0xFF;
    exit_code_ = code;
    has_exit_code_ = true;
  }

  /// process.exit(). The interpreter drops whatever it was running.
  constexpr void exit_at_once() {
    while (events.depth > 0) events.abandon_dispatch();
    drain_ = drain_stage::off;
    if (life_ == life::exiting || life_ == life::aborting) {
      finished = true;
    } else {
      announce_exit(life::aborting);
    }
  }

  constexpr void track_handled(int ticket) final {
    const bool awaits_report = is_reporting_ && ticket >= rejections_.first_unchecked && ticket < reports_end_;
    if (awaits_report && rules_->reports_are_fixed_at_start) return;
    if (rejections_.mark_handled(ticket)) handled_late_.push(ticket);
  }

  constexpr void module_settled(bool rejected, int reason) final {
    module_is_pending_ = false;
    if (!rejected) return;
    // The loader passes the error through promises of its own, as many as its version likes.
    if (microtasks_.size != 0) refused.raise(refusal_cause::not_modelled, "a module that throws while microtasks wait");
    raise_uncaught(reason, none);
  }

protected:
  enum class life : unsigned char { entering, looping, before_exit, exiting, aborting };
  enum class drain_stage : unsigned char { off, ticks, microtasks, rejections };

  /// A tick of Node's own, which throws its `argument`.
  static constexpr int rethrow_code = -2;

  constexpr node_process(const runtime_model& runtime, schedule& time) : host(runtime, time), rules_(&runtime.node) {}
  ~node_process() = default;

  /// (processTicksAndRejections) Goes on with the drain. With no task, it has ended or has begun a dispatch.
  constexpr task drain() {
    if (drain_ == drain_stage::rejections && report_next_rejection()) return no_task;
    if (ticks_.size != 0 && life_ != life::exiting && (drain_ == drain_stage::ticks || microtasks_.size == 0)) {
      drain_ = drain_stage::ticks;
      return ticks_.take();
    }
    drain_ = drain_stage::microtasks;
    if (microtasks_.size != 0) return microtasks_.take();
    reports_end_ = rejections_.count();
    const bool has_reports = rejections_.first_unchecked < reports_end_ || handled_late_.size != 0;
    drain_ = has_reports ? drain_stage::rejections : drain_stage::off;
    return no_task;
  }

  [[nodiscard]] constexpr bool has_work_to_drain() const {
    return ticks_.size != 0 || microtasks_.size != 0 || rejections_.first_unchecked < rejections_.count() ||
           handled_late_.size != 0;
  }

  /// With a listener the process goes on, and takes one more turn.
  constexpr void raise_uncaught(int error, int promise) {
    timing_matters = true;
    if (!events.has_listener(global_target, event_type::error)) {
      if (life_ != life::exiting || !has_exit_code_) set_exit_code(1);
      return exit_at_once();
    }
    events.begin_dispatch({global_target, event_type::error, dispatch_style::emitter, error, promise});
    owes_immediate_ = true;
  }

  /// Returns whether that settles it. If not, the throw is an uncaught exception.
  constexpr bool listener_threw(int error) {
    switch (events.current_event().type) {
    case event_type::message:
    case event_type::close:
      if (!rules_->rethrows_from_port_listeners)
        refused.raise(refusal_cause::not_modelled, "a throw from a port on Node 15");
      ticks_.push({{rethrow_code, none}, queue::ticks, error});
      return true;
    case event_type::error:
      exit_status = 7;
      finished = true;
      return true;
    case event_type::exit:
    case event_type::before_exit:
      refused.raise(refusal_cause::not_modelled, "a throw from an exit or beforeExit listener");
      return true;
    default:
      if (rejections_.first_unchecked < reports_end_)
        refused.raise(refusal_cause::not_modelled, "a throw from a rejection listener while more reports wait");
      events.abandon_dispatch();
      is_reporting_ = false;
      return false;
    }
  }

  constexpr void announce_before_exit() {
    phase_ = phase::exit;
    life_ = life::before_exit;
    emit_on_process(event_type::before_exit, exit_code_);
    drain_ = drain_stage::ticks;
  }

  /// After a natural end, microtasks still run and rejections are reported. Nothing else happens.
  constexpr void announce_exit(life manner) {
    const bool is_unsettled = manner == life::exiting && module_is_pending_ && !has_exit_code_;
    phase_ = phase::exit;
    life_ = manner;
    emit_on_process(event_type::exit, is_unsettled && rules_->exit_event_sees_unsettled_await ? 13 : exit_code_);
    if (is_unsettled) exit_status = 13;
    if (manner == life::exiting) drain_ = drain_stage::microtasks;
  }

  constexpr void list_process(buffer<waiting_callback>& list) const {
    list_common(list);
    for (const task& tick : ticks_) list.push({tick, none});
    for (int left = handled_late_.length(); left > 0; --left) list.push({{no_callback, queue::rejections, none}, none});
  }

  constexpr void archive_process(archiver auto& io) {
    archive_common(io);
    io(life_, drain_, module_is_pending_, owes_immediate_, skipped_a_drain_, reports_end_, is_reporting_, exit_code_,
       has_exit_code_);
    io.each(ticks_);
    io.each(handled_late_);
  }

  const node_rules* rules_;
  fifo<task> ticks_;
  life life_ = life::entering;
  drain_stage drain_ = drain_stage::off;
  bool module_is_pending_ = false;
  bool owes_immediate_ = false;
  bool skipped_a_drain_ = false;

private:
  constexpr void emit_on_process(int type, int argument) {
    if (events.has_listener(global_target, type))
      events.begin_dispatch({global_target, type, dispatch_style::emitter, argument, none});
  }

  /// (processPromiseRejections) No drain falls between two reports. Returns false if the drain goes on now.
  constexpr bool report_next_rejection() {
    if (handled_late_.size != 0 && !is_reporting_) {
      events.begin_dispatch(
          rejections_.event_for(handled_late_.take(), event_type::rejection_handled, dispatch_style::emitter));
      return true;
    }
    if (!is_reporting_) reports_end_ = rejections_.count();
    while (rejections_.first_unchecked < reports_end_) {
      const int ticket = rejections_.first_unchecked++;
      if (rejections_.is_handled(ticket)) continue;
      rejections_.mark_reported(ticket);
      is_reporting_ = true;
      const event report = rejections_.event_for(ticket, event_type::unhandled_rejection, dispatch_style::emitter);
      if (rules_->unhandled_rejection_throws && !events.has_listener(global_target, report.type)) {
        raise_uncaught(report.argument, report.promise);
      } else {
        events.begin_dispatch(report);
      }
      return true;
    }
    const bool ends_drain = !is_reporting_ && !rules_->drains_after_rejection_handled;
    if (ends_drain && has_work_to_drain()) skipped_a_drain_ = timing_matters = true;
    is_reporting_ = false;
    drain_ = ends_drain ? drain_stage::off : drain_stage::ticks;
    return ends_drain;
  }

  fifo<int> handled_late_;
  int reports_end_ = 0;
  bool is_reporting_ = false;
  int exit_code_ = 0;
  bool has_exit_code_ = false;
};

} // namespace ctloop::detail

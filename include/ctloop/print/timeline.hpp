// A trace regrouped for reading: the callbacks with their names, and the steps at which each waits and runs.
#pragma once
#include <ctloop/print/listing.hpp>
#include <ctloop/print/report.hpp>

#include <map>
#include <tuple>

namespace ctloop::detail {

class timeline {
public:
  /// One wait and run of a callback. An interval has one for each time round.
  struct job {
    queue source;
    std::string name;
    int line = 0; // Where its code is or, failing that, where it was queued.
    bool has_own_line = false;
    long long due = none; // If it waits for a time.
    int queued_at = none; // A step. A listener runs without having waited.
    int left_at = none;   // The step that runs or cancels it.
    bool is_cancelled = false;
  };

  /// The start of a callback or a statement, with all that it brings about. The first and last have no callback.
  struct step {
    int turn = 0;
    phase in_phase = phase::entry;
    long long time = 0;
    int running = none; // A job.
    bool starts_job = false;
    int line = 0;
    int lines_printed = 0; // By its end.
  };

  std::vector<job> jobs;
  std::vector<step> steps{1};

  timeline(const report::order& order, const listing& code) {
    for (const trace_event& event : order.trace) {
      if (event.kind == trace_kind::queued) {
        on_queued(event, code);
      } else if (event.kind == trace_kind::cancelled) {
        if (const int index = take_waiting(event); index != none) leave_queue(index).is_cancelled = true;
      } else if (event.kind == trace_kind::ran) {
        on_ran(event, code);
      } else if (event.kind == trace_kind::reached) {
        on_reached(event, code.line_of_site(event.site));
      } else if (event.kind == trace_kind::printed && static_cast<std::size_t>(event.line) < order.lines.size()) {
        on_printed(event, order.lines[static_cast<std::size_t>(event.line)]);
      }
    }
    const step last = steps.back();
    steps.push_back({last.turn, phase::exit, last.time, none, false, 0, last.lines_printed});
    for (job& each : jobs)
      if (each.name.empty())
        each.name =
            each.line == 0 ? "(internal)" : (each.has_own_line ? "line " : "from line ") + std::to_string(each.line);
  }

  [[nodiscard]] const job& job_at(int index) const { return jobs[static_cast<std::size_t>(index)]; }

private:
  static constexpr std::size_t name_columns = 24;

  job& job_at(int index) { return jobs[static_cast<std::size_t>(index)]; }
  [[nodiscard]] int current_step() const { return static_cast<int>(steps.size()) - 1; }

  int add_job(const trace_event& event, const listing& code) {
    const listing::function known = code.function_of(event.callback);
    const std::string name = event.source == queue::entry ? "script" : shortened(known.name, name_columns);
    jobs.push_back({event.source, name, known.line, known.line > 0});
    return static_cast<int>(jobs.size()) - 1;
  }

  job& leave_queue(int index) {
    job_at(index).left_at = current_step();
    step_has_effect_ = true;
    return job_at(index);
  }

  /// Among equal callbacks, the one that has waited longest.
  int take_waiting(const trace_event& event) {
    const auto oldest = waiting_.lower_bound({event.source, event.callback, event.instance});
    if (oldest == waiting_.end() || oldest->first != identity{event.source, event.callback, event.instance})
      return none;
    return waiting_.extract(oldest).mapped();
  }

  void on_queued(const trace_event& event, const listing& code) {
    const int index = add_job(event, code);
    job& added = job_at(index);
    added.queued_at = current_step();
    if (added.line == 0) added.line = steps.back().line;
    if (event.delay != none) added.due = event.time + event.delay;
    waiting_.emplace(identity{event.source, event.callback, event.instance}, index);
    step_has_effect_ = true;
  }

  void on_ran(const trace_event& event, const listing& code) {
    int index = take_waiting(event);
    if (index == none) index = add_job(event, code);
    steps.push_back(
        {event.turn, event.in_phase, event.time, index, true, job_at(index).line, steps.back().lines_printed});
    leave_queue(index);
  }

  void on_reached(const trace_event& event, int line) {
    const step last = steps.back();
    if (!step_has_effect_ && line == last.line) return;
    if (last.starts_job && !job_at(last.running).has_own_line && line > 0) {
      steps.back().line = job_at(last.running).line = line;
      job_at(last.running).has_own_line = true;
    }
    steps.push_back({event.turn, event.in_phase, event.time, last.running, false, line, last.lines_printed});
    step_has_effect_ = false;
  }

  void on_printed(const trace_event& event, const std::string& text) {
    step& now = steps.back();
    now.lines_printed = event.line + 1;
    step_has_effect_ = true;
    if (now.running != none && job_at(now.running).name.empty())
      job_at(now.running).name = '"' + shortened(text, name_columns) + '"';
  }

  using identity = std::tuple<queue, int, int>;

  std::multimap<identity, int> waiting_;
  bool step_has_effect_ = true;
};

} // namespace ctloop::detail

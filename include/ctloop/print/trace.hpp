// The trace for a terminal: a row for each callback, with what it printed and what was left waiting.
#pragma once
#include <ctloop/print/orders.hpp>
#include <ctloop/print/timeline.hpp>

#include <set>

namespace ctloop {
namespace detail {

class trace_table {
public:
  table rows{{"turn", "phase", "ms", "from", "runs", "prints", "waiting afterwards"}};

  trace_table(const report::order& order, const listing& code) : run_(order, code), lines_(&order.lines) {
    std::vector<std::vector<int>> changed_at(run_.steps.size());
    for (std::size_t index = 0; index < run_.jobs.size(); ++index) {
      const timeline::job& job = run_.jobs[index];
      for (const int step : {job.queued_at, job.left_at})
        if (job.queued_at != none && step != none)
          changed_at[static_cast<std::size_t>(step)].push_back(static_cast<int>(index));
    }
    const timeline::step* start = nullptr;
    for (std::size_t index = 0; index + 1 < run_.steps.size(); ++index) {
      const timeline::step& step = run_.steps[index];
      const timeline::step& next = run_.steps[index + 1];
      for (const int job : changed_at[index]) join_or_leave(job);
      if (step.starts_job) start = &step;
      if (start != nullptr && (next.starts_job || next.running == none)) add_callback(*start, step.lines_printed);
    }
  }

private:
  using waiting_jobs = std::set<std::pair<long long, int>>; // By due time, then by age.

  void join_or_leave(int index) {
    const timeline::job& job = run_.job_at(index);
    waiting_jobs& waiting = queues_[job.source];
    if (waiting.erase({job.due, index}) == 0) waiting.emplace(job.due, index);
  }

  void add_callback(const timeline::step& start, int lines_printed) {
    std::vector<cell> waiting;
    for (const auto& [source, jobs] : queues_)
      if (!jobs.empty()) waiting.emplace_back(contents_of(source, jobs, start.time), ink_of(source));

    const timeline::job& job = run_.job_at(start.running);
    const auto end_line = static_cast<std::size_t>(lines_printed);
    for (std::size_t i = 0; i == 0 || i < waiting.size() || next_line_ < end_line; ++i) {
      table::row row(5);
      if (i == 0)
        row = {{std::to_string(start.turn)},
               {std::string_view(name_of(start.in_phase))},
               {std::to_string(start.time)},
               {job.source == queue::entry ? "" : std::string_view(name_of(job.source)), ink_of(job.source)},
               {job.name}};
      row.push_back(next_line_ < end_line ? cell{(*lines_)[next_line_++], ink::green} : cell{});
      row.push_back(i < waiting.size() ? waiting[i] : cell{});
      rows.add(std::move(row));
    }
  }

  /// As many as fit on a line, so that a row's size does not grow with the queue.
  [[nodiscard]] std::string contents_of(queue source, const waiting_jobs& jobs, long long now) const {
    std::string text = std::string(name_of(source)) + ':';
    std::size_t left = jobs.size();
    for (const auto& [due, index] : jobs) {
      std::string longer = text + (left == jobs.size() ? " " : ", ") + visible(run_.job_at(index).name);
      if (due > now + 1) longer += " @" + std::to_string(due);
      const std::size_t room_for_count = left == 1 ? 0 : 2 + std::to_string(left - 1).size();
      if (left < jobs.size() && width_of(longer) + room_for_count > table::widest_column) break;
      text = longer;
      --left;
    }
    return left == 0 ? text : text + " +" + std::to_string(left);
  }

  static ink ink_of(queue source) {
    return source == queue::ticks ? ink::yellow : source <= queue::mutation_observers ? ink::magenta : ink::cyan;
  }

  const timeline run_;
  const std::vector<std::string>* lines_;
  std::map<queue, waiting_jobs> queues_;
  std::size_t next_line_ = 0;
};

} // namespace detail

/// How `result.orders[order]` comes about. That order must have been replayed, as those from `examine` are.
inline void print_trace(std::ostream& out, const report& result, const listing& code = {}, std::size_t order = 0,
                        colour wanted = colour::automatic) {
  if (result.refused) return print(out, result);
  out << detail::visible(result.title);
  if (order >= result.orders.size() || result.orders[order].trace.empty()) {
    out << ": there is no trace of order " << std::to_string(order + 1) << " (of "
        << std::to_string(result.orders.size()) << "). Choose one that has been replayed\n";
    return;
  }
  const report::order& shown = result.orders[order];
  if (result.is_race())
    out << ", order " << std::to_string(order + 1) << " of " << std::to_string(result.orders.size());
  if (result.is_race() && !shown.reason.empty()) out << ": " << detail::visible(shown.reason);
  out << '\n';
  detail::trace_table(shown, code).rows.write(out, wanted);
  if (result.is_cut_short) out << "(first lines only)\n";
  if (shown.exit_status != 0) out << detail::exit_note(shown) << '\n';
}

} // namespace ctloop

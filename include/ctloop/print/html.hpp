// One HTML file to step through traces in. C++ writes the data, and the page's script only shows it.
#pragma once
#include <ctloop/print/orders.hpp>
#include <ctloop/print/page/markup.hpp>
#include <ctloop/print/page/script.hpp>
#include <ctloop/print/page/style.hpp>
#include <ctloop/print/timeline.hpp>
#include <ctloop/support/constant_array.hpp>

#include <set>

namespace ctloop {
namespace detail {

/// Safe inside a <script> element too, which only a `<` could end.
inline std::string json_string(text_view text) {
  std::string json = "\"";
  for_each_character(std::string_view(text), [&](character each, std::string_view bytes) {
    if (each.is_control() || each.code == '<' || each.code == '"' || each.code == '\\') {
      json += "\\u" + hexadecimal(each.code == character::invalid ? U'\uFFFD' : each.code, 4);
    } else {
      json += bytes;
    }
  });
  return json + '"';
}

std::string json_list(const auto& items, auto json_of) {
  std::string json;
  for (const auto& item : items) json += (json.empty() ? "" : ",") + json_of(item);
  return '[' + json + ']';
}

inline std::string json_numbers(std::initializer_list<long long> numbers) {
  std::string json;
  for (const long long number : numbers) json += ',' + std::to_string(number);
  return json;
}

/// Jobs and steps are many, so each is a bare list. page/script.hpp names the fields.
inline std::string order_as_json(const report::order& order, const listing& code) {
  const timeline run(order, code);
  const auto job_as_json = [](const timeline::job& job) {
    return '[' + json_string(name_of(job.source)) + ',' + json_string(job.name) +
           json_numbers({job.line, job.due, job.queued_at, job.left_at, job.is_cancelled ? 1 : 0}) + ']';
  };
  const auto step_as_json = [](const timeline::step& step) {
    return '[' + json_string(name_of(step.in_phase)) +
           json_numbers({step.turn, step.time, step.running, step.starts_job ? 1 : 0, step.line, step.lines_printed}) +
           ']';
  };
  return "\n{\"reason\":" + json_string(order.reason) + ",\"exitStatus\":" + std::to_string(order.exit_status) +
         ",\"lines\":" + json_list(order.lines, json_string) + ",\"jobs\":" + json_list(run.jobs, job_as_json) +
         ",\"steps\":" + json_list(run.steps, step_as_json) + '}';
}

/// The queues that the runtime is known for, and any other that is used.
inline std::vector<queue> queues_to_show(const report& result) {
  std::set<queue> shown{queue::microtasks, queue::timers};
  if (result.model.is_node()) shown.insert({queue::ticks, queue::immediates});
  for (const report::order& order : result.orders)
    for (const trace_event& event : order.trace)
      if (event.kind == trace_kind::queued) shown.insert(event.source);
  return {shown.begin(), shown.end()};
}

inline std::string report_as_json(const report& result, const listing& code) {
  const auto name_as_json = [](auto named) { return json_string(name_of(named)); };
  const auto if_traced = [&](const report::order& order) {
    return result.refused || order.trace.empty() ? std::string("null") : order_as_json(order, code);
  };
  return "\n{\"title\":" + json_string(result.title) + ",\"standing\":" + json_string(standing_of(result)) +
         ",\"phases\":" + json_list(array_view(result.model.phases, result.model.phase_count), name_as_json) +
         ",\"queues\":" + json_list(queues_to_show(result), name_as_json) +
         ",\"orders\":" + json_list(result.orders, if_traced) + '}';
}

} // namespace detail

/// A page with every order that has been replayed. It shows two at a time, at first of the first two runtimes.
inline void print_html(std::ostream& out, const std::vector<report>& reports, const listing& code,
                       text_view title = {}) {
  const auto as_json = [&](const report& result) { return detail::report_as_json(result, code); };
  out << detail::page_head << "<style>" << detail::page_style << "</style>" << detail::page_body
      << R"(<script type="application/json" id="data">{"title":)" << detail::json_string(title) << R"(,"source":)"
      << detail::json_string(code.source) << R"(,"runtimes":)" << detail::json_list(reports, as_json) << "}</script>\n"
      << R"(<script type="module">)" << detail::page_script << "</script>\n";
}

} // namespace ctloop

// The printers for scenario and runtime types. Each turns what the compiler computed into a `report`.
#pragma once
#include <ctloop/claims/results.hpp>
#include <ctloop/print/assertion.hpp>
#include <ctloop/print/html.hpp>
#include <ctloop/print/javascript.hpp>
#include <ctloop/print/trace.hpp>

namespace ctloop {
namespace detail {

template <class Scenario>
concept has_source = std::is_same_v<decltype(Scenario::source), const text_view>;

/// A compiler has one evaluation for a whole replay, so a race's are left to run time, where no size is too large.
template <scenario Scenario, runtime Runtime> void add_replays(report& result, int count) {
  using own_engine = engine<guest_of<Scenario>, loop_of<Runtime>>;
  const auto program = Scenario::make_program();
  const outcome found = own_engine::analyse(program, Runtime::model, {});
  for (int index = 0; index < std::min(count, found.orders.size); ++index)
    result.add(own_engine::replay_order(program, Runtime::model, found, index, {}));
}

/// The same on every compiler, and valid in the file that declared the type.
template <runtime Runtime> std::string spelling_of() {
  std::string name(type_name<Runtime>());
  for (const std::string_view unnamed : {"{anonymous}::", "(anonymous namespace)::"})
    for (std::size_t at = 0; (at = name.find(unnamed)) != std::string::npos;) name.erase(at, unnamed.size());
  for (std::size_t at = 0; (at = name.find("> >")) != std::string::npos;) name.erase(at + 1, 1);
  return name;
}

} // namespace detail

/// JavaScript text is its own JavaScript.
template <detail::has_source Scenario> std::string to_javascript() { return std::string(Scenario::source); }

/// `orders_v`, with no reasons or traces.
template <scenario Scenario, runtime Runtime> report report_of() {
  report result(Runtime::model);
  for (const order_view& order : orders_v<Scenario, Runtime>) {
    result.orders.push_back({.exit_status = order.exit_status});
    for (const text_view line : order.lines) result.orders.back().lines.emplace_back(std::string_view(line));
  }
  return result;
}

template <scenario Scenario, runtime Runtime> void print(std::ostream& out, int max_orders = shown_orders) {
  report result = report_of<Scenario, Runtime>();
  if constexpr (orders_v<Scenario, Runtime>.size() > 1) detail::add_replays<Scenario, Runtime>(result, max_orders);
  print(out, result, max_orders);
}

/// `titles` replace the runtimes' names, from the left.
template <scenario Scenario, runtime... Runtimes>
void print_side_by_side(std::ostream& out, std::initializer_list<text_view> titles = {},
                        colour wanted = colour::automatic) {
  std::vector<report> reports{report_of<Scenario, Runtimes>()...};
  for (std::size_t i = 0; i < std::min(titles.size(), reports.size()); ++i)
    reports[i].title = std::string(titles.begin()[i]);
  print_side_by_side(out, reports, wanted);
}

/// A compiler forgets the name of an alias, so give the scenario's; and the runtime's, if that is an alias too.
template <scenario Scenario, runtime Runtime>
void print_static_assert(std::ostream& out, text_view scenario_name, text_view runtime_name = {}) {
  const std::string spelled = detail::spelling_of<Runtime>();
  print_static_assert(out, report_of<Scenario, Runtime>(), scenario_name,
                      runtime_name.size() == 0 ? text_view(spelled) : runtime_name);
}

/// `report_of`, with traces: `trace_v`, or for a race the first `max_orders` replays.
template <scenario Scenario, runtime Runtime> report traced_report_of(int max_orders = shown_orders) {
  report result = report_of<Scenario, Runtime>();
  if constexpr (orders_v<Scenario, Runtime>.size() > 1) {
    detail::add_replays<Scenario, Runtime>(result, max_orders);
  } else {
    result.orders[0].trace.assign(trace_v<Scenario, Runtime>.begin(), trace_v<Scenario, Runtime>.end());
  }
  return result;
}

/// For a program of steps, which must not have been refused.
inline listing listing_of(const detail::step_program& code) {
  const detail::javascript_listing written = detail::list_javascript(code);
  listing result{written.source, written.line_of_step, {{}}}; // Callback 0 is the script, or any promise's job.
  for (std::size_t step = 1; step < written.line_of_step.size(); ++step)
    result.callbacks.push_back({written.line_of_step[step]});
  return result;
}

template <scenario Scenario> listing listing_of() {
  if constexpr (detail::has_source<Scenario>) {
    return listing_of(Scenario::make_program(), Scenario::source);
  } else {
    return listing_of(Scenario::make_program());
  }
}

/// How `orders_v[Order]` comes about.
template <scenario Scenario, runtime Runtime, unsigned Order = 0>
void print_trace(std::ostream& out, colour wanted = colour::automatic) {
  static_assert(Order < orders_v<Scenario, Runtime>.size(),
                "ctloop: the scenario has no such order on this runtime. They count from 0, and print lists them");
  print_trace(out, traced_report_of<Scenario, Runtime>(static_cast<int>(Order) + 1), listing_of<Scenario>(), Order,
              wanted);
}

template <scenario Scenario, runtime... Runtimes>
  requires(sizeof...(Runtimes) > 0)
void print_html(std::ostream& out, text_view title = {}) {
  print_html(out, {traced_report_of<Scenario, Runtimes>()...}, listing_of<Scenario>(), title);
}

} // namespace ctloop

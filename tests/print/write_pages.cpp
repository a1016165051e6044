// Writes NAME.html into a folder for page.test.js, each with the raw traces that it should show in NAME.json.
#include "print/scenarios.hpp"

#include <ctloop/print.hpp>

#include <fstream>

namespace {
using namespace ctloop;
using detail::json_list;
using detail::json_string;

std::string event_as_json(const trace_event& event, const listing& code) {
  const char* const kind = event.kind == trace_kind::queued      ? "queued"
                           : event.kind == trace_kind::cancelled ? "cancelled"
                           : event.kind == trace_kind::ran       ? "ran"
                           : event.kind == trace_kind::reached   ? "reached"
                           : event.kind == trace_kind::printed   ? "printed"
                                                                 : "other";
  return '[' + json_string(kind) + ',' + json_string(name_of(event.source)) + ',' +
         json_string(name_of(event.in_phase)) +
         detail::json_numbers({event.turn, event.time, event.callback, event.instance, event.delay, event.line,
                               code.line_of_site(event.site)}) +
         ']';
}

template <scenario Scenario, runtime... Runtimes> void write_page(const std::string& stem, text_view title) {
  const std::vector<report> reports{examine(Scenario::make_program(), Runtimes::model)...};
  const listing code = listing_of<Scenario>();
  std::ofstream page(stem + ".html");
  print_html(page, reports, code, title);

  const auto order_as_json = [&](const report::order& order) {
    return "{\"lines\":" + json_list(order.lines, json_string) + ",\"trace\":" +
           json_list(order.trace, [&](const trace_event& event) { return event_as_json(event, code); }) + '}';
  };
  std::ofstream(stem + ".json") << json_list(reports,
                                             [&](const report& each) { return json_list(each.orders, order_as_json); });
}

} // namespace

int main(int count, char** arguments) {
  using namespace scenarios;
  if (count != 2) {
    std::cerr << "Usage: write_pages FOLDER\n";
    return 2;
  }
  const std::string folder = arguments[1];
  write_page<four_timers, browser, node<10>, node<22>>(folder + "/four_timers", "four_timers");
  write_page<race, node<22>>(folder + "/race", "");
  write_page<every_node_queue, steady<node<22>>, browser>(folder + "/node", "Node's queues");
  write_page<every_browser_queue, steady<chromium>, steady<firefox>>(folder + "/browser", "A browser's queues");
  write_page<markup, browser>(folder + "/markup", "</title></script><b>");
  write_page<many_timers<1667>, steady<browser>, steady<node<22>>>(folder + "/long", "5,000 steps");
}

// Reports as JSON.
#pragma once
#include "engine.hpp"

#include <ctloop/print/orders.hpp>

#include <nlohmann/json.hpp>

namespace ctloop::command {

using json = nlohmann::ordered_json;

inline json refusal_as_json(const report& result) {
  std::vector<std::string> first_lines;
  if (!result.orders.empty()) first_lines = result.orders[0].lines;
  first_lines.resize(std::min(first_lines.size(), detail::lines_before_refusal));
  refusal unplaced = result.refused;
  unplaced.line = 0;
  return {{"line", result.refused.line},
          {"column", result.refused.column},
          {"message", describe(unplaced)},
          {"first_lines", first_lines}};
}

inline json as_json(const report& result, const script& code) {
  if (result.refused) return {{"refused", refusal_as_json(result)}};
  json orders = json::array();
  for (const report::order& order : result.orders) {
    orders.push_back({{"lines", order.lines}, {"exit", order.exit_status}});
    if (!order.reason.empty()) orders.back()["reason"] = order.reason;
  }
  json answer{{"orders", orders}, {"race", result.is_race()}, {"cut_short", result.is_cut_short}};
  if (const std::optional<uncaught_error> error = code.first_uncaught(result.model))
    answer["uncaught"] = {{"line", error->line}, {"message", error->message}};
  return answer;
}

inline void print_json(std::ostream& out, const std::vector<report>& reports, const script& code) {
  json all = json::object();
  for (const report& result : reports) all[result.model.name] = as_json(result, code);
  // A refusal may quote source that is not UTF-8.
  out << all.dump(-1, ' ', false, json::error_handler_t::replace) << '\n';
}

} // namespace ctloop::command

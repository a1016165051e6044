// A program of steps as the C++ type that lowers to it.
#pragma once
#include <ctloop/print/quoted.hpp>
#include <ctloop/steps/operations.hpp>
#include <ctloop/steps/program.hpp>

#include <string>
#include <vector>

namespace ctloop::detail {

/// Several templates may lower to one operation.
inline std::string template_name_of(const step_node& node) {
  if (node.op == operation::not_a_step) return {node.text, static_cast<std::size_t>(node.length)};
  if (node.op == operation::request_idle_callback && node.number != 0) return "request_idle_callback_within";
  if (node.op == operation::add_event_listener && node.number != 0)
    return node.number == listens_once ? "add_once_listener" : "add_capture_listener";
  return traits_of(node.op).name;
}

/// The template arguments that come before a step's children.
inline std::vector<std::string> leading_arguments_of(const step_node& node) {
  const std::string number = std::to_string(node.number);
  const std::string text = string_literal({node.text, node.length}, source_language::cpp);
  const std::string second = string_literal(node.second, source_language::cpp);
  switch (node.op) {
    using enum operation;
  case request_idle_callback: return node.number == 0 ? std::vector<std::string>{} : std::vector{number};
  case set_timeout:
  case set_interval:
  case repeat:
  case busy:
  case io_event:
  case on_run:
  case before_run:
  case sleep_for:
  case process_exit:
  case set_exit_code: return {number};
  case post_task:
    return {node.number == 0   ? "task_priority::user_blocking"
            : node.number == 1 ? "task_priority::user_visible"
                               : "task_priority::background"};
  case user_click: return {number, text};
  case process_on:
  case window_post_message: return {second};
  case reject:
  case message_channel:
  case post_message:
  case emitter_on:
  case emitter_once:
  case emit:
  case element:
  case add_event_listener:
  case dispatch_event: return {text, second};
  case console_log:
  case throws:
  case value:
  case log_value:
  case named:
  case rejected: return {text};
  default: break;
  }
  const operation_traits traits = traits_of(node.op);
  return (traits.declares | traits.uses) != name_kind::nothing ? std::vector{text} : std::vector<std::string>{};
}

inline bool fits_one_line(const step_node& node) {
  return node.child_count == 0 || (node.child_count == 1 && fits_one_line(*node.children[0]));
}

inline void write_type(const step_node& node, const std::string& indent, std::string& out) {
  out += template_name_of(node);
  const std::vector<std::string> leading = leading_arguments_of(node);
  if (leading.empty() && traits_of(node.op).children == children_are::absent) return;
  out += '<';
  const char* separator = "";
  for (const std::string& argument : leading) {
    out += separator + argument;
    separator = ", ";
  }
  const bool is_short = fits_one_line(node);
  const std::string inner = is_short ? indent : indent + "  ";
  for (int i = 0; i < node.child_count; ++i) {
    const bool follows = i > 0 || !leading.empty();
    out += is_short ? separator : (follows ? ",\n" : "\n") + inner;
    write_type(*node.children[i], inner, out);
  }
  out += '>';
}

/// To be read under `using namespace ctloop`.
inline std::string to_type(const step_program& program) {
  std::string type;
  write_type(*program.steps[0].node, "", type);
  return type;
}

} // namespace ctloop::detail

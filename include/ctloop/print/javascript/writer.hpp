// Writes a program's steps as statements and expressions, and notes the line of each.
#pragma once
#include <ctloop/loop/events.hpp>
#include <ctloop/print/javascript/patterns.hpp>
#include <ctloop/print/javascript/prelude.hpp>
#include <ctloop/print/quoted.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace ctloop::detail {

struct javascript_listing {
  std::string source;
  std::vector<int> line_of_step; // By index in `step_program::steps`. Lines count from 1.
  bool is_module = false;
};

class javascript_writer {
public:
  explicit javascript_writer(const step_program& program) : survey_(program) {
    listing_.line_of_step.resize(static_cast<std::size_t>(program.steps.size));
    listing_.is_module = op_of(0) == operation::es_module;
  }

  javascript_listing write() && {
    put(javascript_imports(survey_) + javascript_helpers(survey_) + javascript_variables(survey_));
    for (int step = 0; step < survey_.program->steps.size; ++step) {
      if (!is_hoisted(step)) continue;
      expression(step);
      put("\n");
    }
    if (!listing_.source.empty()) put("\n");
    mark(0);
    statements(0);
    return std::move(listing_);
  }

private:
  using enum operation;

  [[nodiscard]] const placed_step& at(int step) const { return survey_.at(step); }
  [[nodiscard]] operation op_of(int step) const { return survey_.op_of(step); }
  [[nodiscard]] int end_of(int step) const { return at(step).first_child + at(step).node->child_count; }
  [[nodiscard]] const javascript_survey::variables& name_of(int step) const { return survey_.name(at(step).name); }
  static std::string literal(text_view text) { return string_literal(text, source_language::javascript); }

  /// Elements and functions exist from the start, wherever their steps stand.
  [[nodiscard]] bool is_hoisted(int step) const {
    return op_of(step) == element || (traits_of(op_of(step)).declares == name_kind::function && at(step).parent != 0);
  }

  void put(std::string_view text) {
    constexpr int deepest_indent = 40; // Keeps the text linear in the scenario's size.
    std::string& source = listing_.source;
    for (const char each : text) {
      if (each != '\n' && !source.empty() && source.back() == '\n')
        source.append(2 * static_cast<std::size_t>(std::min(depth_, deepest_indent)), ' ');
      source += each;
      if (each == '\n') ++line_;
    }
  }

  void mark(int step) { listing_.line_of_step[static_cast<std::size_t>(step)] = line_; }

  void statements(int owner) {
    const operation op = op_of(owner);
    if ((op == new_promise || op == thenable) && !name_of(owner).resolve.empty())
      put(name_of(owner).resolve + " = resolve;\n");
    if ((op == new_promise || op == thenable) && !name_of(owner).reject.empty())
      put(name_of(owner).reject + " = reject;\n");
    if (at(owner).counter != none)
      put("const run = ++" + survey_.counters[static_cast<std::size_t>(at(owner).counter)] + ";\n");
    for (int step = at(owner).first_child; step < end_of(owner); ++step)
      if (op_of(step) != catch_block && op_of(step) != finally_block && !is_hoisted(step)) statement(step);
  }

  void statement(int step) {
    mark(step);
    const operation op = op_of(step);
    if (op == steps) return statements(step);
    expression(step);
    const bool ends_in_block = op == repeat || op == on_run || op == before_run || op == define || op == define_async ||
                               op == try_block || (op == resolve && !is_inert(at(step).first_child));
    put(ends_in_block ? "\n" : ";\n");
  }

  void block(int owner) {
    put("{\n");
    const std::size_t size_if_empty = listing_.source.size();
    ++depth_;
    statements(owner);
    --depth_;
    if (listing_.source.size() == size_if_empty) {
      listing_.source.pop_back();
      --line_;
    }
    put("}");
  }

  void function(int step) {
    mark(step);
    const operation op = op_of(step);
    const int first = at(step).first_child;
    if (op_of(at(step).parent) == named && traits_of(op).yields == name_kind::listener)
      put(name_of(at(step).parent).own + " = ");
    put("(" + parameters_of(step) + ") => ");
    // A body without braces returns its value, and only a line's is sure to be undefined.
    const bool is_one_line = at(step).node->child_count == 1 && op != new_promise && op != thenable &&
                             (op_of(first) == console_log || op_of(first) == log_value) && is_inert(first);
    is_one_line ? expression(first) : block(step);
  }

  /// Whether evaluating it runs no other step.
  [[nodiscard]] bool is_inert(int step) const {
    const operation op = op_of(step);
    if (op == resolved || op == log_value) return is_inert(at(step).first_child);
    return op == thenable || (op != call && at(step).node->child_count == 0 && op != new_promise);
  }

  [[nodiscard]] std::string parameters_of(int step) const {
    if (op_of(step) == new_promise || op_of(step) == thenable)
      return !name_of(step).reject.empty() ? "resolve, reject" : name_of(step).resolve.empty() ? "" : "resolve";
    if (!survey_.reads_argument(step)) return "";
    if (op_of(step) == add_event_listener || op_of(step) == on_message) return "event";
    const std::string given = argument_of(step);
    return given == "undefined" ? "" : given;
  }

  /// What `argument` is in this callback or catch block.
  [[nodiscard]] std::string argument_of(int owner) const {
    const operation op = op_of(owner);
    if (op == on_fulfilled) return "value";
    if (op == on_rejected || op == catch_block) return "reason";
    if (op == on_message) return "event.data";
    if (op != process_on && op != add_event_listener) return "undefined";
    switch (at(owner).second) {
    case event_type::exit:
    case event_type::before_exit: return "code";
    case event_type::message: return "event.data";
    case event_type::error: return op == process_on ? "error" : "event.error";
    case event_type::unhandled_rejection: return op == process_on ? "reason" : "event.reason";
    default: return "undefined";
    }
  }

  void arguments(int step) {
    for (int child = at(step).first_child; child < end_of(step); ++child) {
      if (child != at(step).first_child) put(", ");
      mark(child);
      if (op_of(step) == on_either) {
        function(child);
      } else if (op_of(child) != undefined || (op_of(step) != resolved && op_of(step) != resolve)) {
        expression(child);
      }
    }
  }

  void fill(std::string_view pattern, int step) {
    for (std::size_t at_sign = 0; (at_sign = pattern.find('$')) != std::string_view::npos;) {
      put(pattern.substr(0, at_sign));
      switch (pattern[at_sign + 1]) {
      case 'n': put(std::to_string(at(step).node->number)); break;
      case 't': put(literal(survey_.program->text_of(step))); break;
      case 's': put(literal(at(step).node->second)); break;
      case 'v': put(name_of(step).own); break;
      case 'w': put(survey_.name(at(step).second).own); break;
      case 'b': block(step); break;
      case 'c': function(step); break;
      case 'o': arguments(step); break;
      default: put(listing_.is_module ? "process.argv[1]" : "__filename");
      }
      pattern.remove_prefix(at_sign + 2);
    }
    put(pattern);
  }

  void expression(int step) {
    mark(step);
    const int first = at(step).first_child;
    const long long number = at(step).node->number;
    switch (op_of(step)) {
    case argument: return put(argument_of(survey_.enclosing_callback(step, true)));
    case log_value:
      put("console.log(" + literal(std::string(survey_.program->text_of(step)) + ' '));
      return fill(" + show($o))", step);
    case named: return fill(traits_of(op_of(first)).yields == name_kind::listener ? "$o" : "$v = $o", step);
    case returns:
      if (op_of(first) == undefined) mark(first);
      // Node looks for a promise in what a port's listener returns.
      return fill(op_of(first) == undefined                                      ? "return"
                  : op_of(survey_.enclosing_callback(step, false)) == on_message ? "return void ($o)"
                                                                                 : "return $o",
                  step);
    case try_block:
      fill("try $b", step);
      for (int clause = first; clause < end_of(step); ++clause)
        if (op_of(clause) == catch_block || op_of(clause) == finally_block) expression(clause);
      return;
    case catch_block: return fill(" catch (reason) $b", step);
    case new_promise: return fill(name_of(step).own.empty() ? "new Promise($c)" : "$v = new Promise($c)", step);
    case resolve:
      // The value comes first: making it may give the name to another promise.
      if (is_inert(first)) return fill(name_of(step).resolve + "($o)", step);
      return fill("{ const outcome = $o; " + name_of(step).resolve + "(outcome); }", step);
    case reject: return fill(name_of(step).reject + "($s)", step);
    case await: put("await "); return operand(first);
    case chain: return promise_chain(step);
    case on_either: return fill(".then($o)", step);
    case request_idle_callback:
      return fill(number == 0 ? "requestIdleCallback($c)" : "requestIdleCallback($c, { timeout: $n })", step);
    case post_task:
      return fill(number == static_cast<int>(task_priority::user_visible) ? "scheduler.postTask($c)"
                  : number == static_cast<int>(task_priority::background)
                      ? "scheduler.postTask($c, { priority: \"background\" })"
                      : "scheduler.postTask($c, { priority: \"user-blocking\" })",
                  step);
    case element:
      return fill(at(step).second == 0 ? "const $v = addElement(\"$v\", document.body);"
                                       : "const $v = addElement(\"$v\", $w);",
                  step);
    case add_event_listener: return add_listener(step);
    case remove_listener: return remove_listeners(step);
    default: return fill(javascript_pattern(op_of(step)), step);
    }
  }

  /// For a place that binds tighter than an assignment.
  void operand(int step) {
    const bool assigns = op_of(step) == new_promise && !name_of(step).own.empty();
    put(assigns ? "(" : "");
    expression(step);
    put(assigns ? ")" : "");
  }

  void promise_chain(int step) {
    const int source = at(step).first_child;
    const bool is_promise = survey_.is_surely_a_promise(source);
    put(is_promise ? "" : "Promise.resolve(");
    is_promise ? operand(source) : expression(source);
    put(is_promise ? "" : ")");
    const int indent = at(step).node->child_count > 2 ? 1 : 0;
    depth_ += indent;
    for (int link = source + 1; link < end_of(step); ++link) {
      put(indent != 0 ? "\n" : "");
      expression(link);
    }
    depth_ -= indent;
  }

  [[nodiscard]] bool listens_to_port(int step) const {
    return op_of(step) == add_event_listener && survey_.program->names[at(step).name].kind == name_kind::port;
  }

  void add_listener(int step) {
    const long long flags = at(step).node->number;
    if (op_of(at(step).parent) == named && listens_to_port(step))
      fill(name_of(at(step).parent).port + " = $v;\n", step);
    fill("$v.addEventListener($s, $c", step);
    put(flags == listens_once ? ", { once: true })" : flags == listens_in_capture ? ", { capture: true })" : ")");
  }

  /// The name may have been given in several places. Removing a listener from where it is not does nothing.
  void remove_listeners(int step) {
    const javascript_survey::variables& listener = name_of(step);
    for (const int naming : listener.set_by) {
      const int added = at(naming).first_child;
      if (naming != listener.set_by.front()) put(";\n");
      if (listens_to_port(added)) {
        put((listener.set_by.size() > 1 ? "if (" + listener.port + ") " : "") + listener.port);
      } else {
        put(op_of(added) == process_on ? "process" : name_of(added).own);
      }
      fill(op_of(added) == add_event_listener ? ".removeEventListener($s, " : ".removeListener($s, ", added);
      put(listener.own + (at(added).node->number == listens_in_capture ? ", { capture: true })" : ")"));
    }
  }

  javascript_survey survey_;
  javascript_listing listing_;
  int line_ = 1;
  int depth_ = 0;
};

} // namespace ctloop::detail

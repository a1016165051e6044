// The imports, helpers and variables that a printed scenario begins with. Only those that it uses are written.
#pragma once
#include <ctloop/print/javascript/survey.hpp>

#include <string>

namespace ctloop::detail {

inline std::string javascript_imports(const javascript_survey& survey) {
  using enum operation;
  const bool is_module = survey.op_of(0) == es_module;
  std::string text;
  if (survey.uses(emitter_on) || survey.uses(emitter_once))
    text += is_module ? "import EventEmitter from \"events\";\n" : "const EventEmitter = require(\"events\");\n";
  if (survey.uses(read_file) || survey.uses(stat_file))
    text += is_module ? "import fs from \"fs\";\n" : "const fs = require(\"fs\");\n";
  if (survey.uses(read_file_promise) || survey.uses(stat_file_promise))
    text += is_module ? "import { promises as files } from \"fs\";\n" : "const files = require(\"fs\").promises;\n";
  return text;
}

/// The twin of `step_realm::show`.
inline std::string javascript_show(const javascript_survey& survey) {
  using enum operation;
  std::string text = "function show(value) {\n";
  if (survey.uses(promise_all) || survey.uses(promise_all_settled))
    text += "  if (Array.isArray(value)) return value.map(show).join(\",\");\n";
  if (survey.uses(promise_all_settled)) {
    text += "  if (value && value.status === \"fulfilled\") return \"fulfilled:\" + show(value.value);\n"
            "  if (value && value.status === \"rejected\") return \"rejected:\" + show(value.reason);\n";
  }
  text += "  if (value instanceof Error) return value.name;\n";
  if (survey.uses(read_file_promise) || survey.uses(stat_file_promise))
    text += "  if (typeof value === \"object\" && !value.then) return \"undefined\"; // What a file operation gave.\n";
  return text + "  return String(value);\n}\n";
}

inline std::string javascript_helpers(const javascript_survey& survey) {
  using enum operation;
  std::string text = survey.uses(log_value) ? javascript_show(survey) : "";
  if (survey.uses(sleep_for)) text += "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n";
  if (survey.uses(busy))
    text += R"(function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}
)";
  if (survey.uses(io_event))
    text += R"(// Without a driver that sends real data, a timer stands in for it.
const ioEvent = typeof outsideEvent === "function" ? outsideEvent : (ms, callback) => setTimeout(callback, ms);
)";
  if (survey.uses(user_click))
    text += R"(// Without a driver that works the mouse, the page asks you to click.
const waitForClick = typeof userClick === "function" ? userClick : (id, ms) => {
  setTimeout(() => { document.getElementById(id).append("Click here"); }, ms);
};
)";
  if (survey.uses(pending_callback) || survey.uses(close_callback)) {
    text += "// Bare libuv handles: a net.Socket would add ticks and callbacks of its own.\n"
            "const pipes = process.binding(\"pipe_wrap\");\n";
  }
  if (survey.uses(pending_callback))
    text += R"(function pendingCallback(callback) {
  const request = new pipes.PipeConnectWrap();
  request.oncomplete = callback;
  new pipes.Pipe(0).connect(request, "./absent.sock");
}
)";
  if (survey.uses(close_callback)) text += "const closeCallback = (callback) => new pipes.Pipe(0).close(callback);\n";
  if (survey.uses(element))
    text += R"(function addElement(id, parent) {
  const element = document.createElement("div");
  element.id = id;
  parent.appendChild(element);
  return element;
}
)";
  return text;
}

inline std::string javascript_variables(const javascript_survey& survey) {
  std::string text;
  for (int id = 0; id < survey.program->names.size; ++id) {
    if (survey.program->names[id].kind == name_kind::emitter)
      text += "const " + survey.name(id).own + " = new EventEmitter();\n";
  }
  for (const std::string& counter : survey.counters) text += "let " + counter + " = 0;\n";
  std::string list;
  for (const std::string& variable : survey.to_declare) list += (list.empty() ? "let " : ", ") + variable;
  return list.empty() ? text : text + list + ";\n";
}

} // namespace ctloop::detail

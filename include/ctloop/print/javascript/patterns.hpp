// The JavaScript of each step.
#pragma once
#include <ctloop/steps/step_node.hpp>

#include <string_view>

namespace ctloop::detail {

/// In a pattern, these stand for parts of the step:
///   $n its number      $t, $s its text and its second text, quoted      $v, $w its name and its second name
///   $b its body        $c a callback with that body                     $o its children, as arguments
///   $f the path of a small file
/// A step with no pattern depends on more than itself, and `javascript_writer` spells it out.
constexpr std::string_view javascript_pattern(operation op) {
  switch (op) {
    using enum operation;
  case console_log: return "console.log($t)";
  case set_timeout: return "setTimeout($c, $n)";
  case set_interval: return "setInterval($c, $n)";
  case clear_timeout: return "clearTimeout($v)";
  case clear_interval: return "clearInterval($v)";
  case then: return "Promise.resolve().then($c)";
  case queue_microtask: return "queueMicrotask($c)";
  case busy: return "busy($n)";
  case io_event: return "ioEvent($n, $c)";

  case repeat: return "for (let i = 0; i < $n; i++) $b";
  case on_run: return "if (run === $n) $b";
  case before_run: return "if (run < $n) $b";
  case define: return "function $v() $b";
  case define_async: return "async function $v() $b";
  case call: return "$v()";
  case async_call: return "(async () => $b)()";
  case throws: return "throw $t";
  case finally_block: return " finally $b";
  case undefined: return "undefined";
  case value: return "$t";

  case resolved: return "Promise.resolve($o)";
  case rejected: return "Promise.reject($t)";
  case thenable: return "({ then: $c })";
  case promise: return "$v";
  case on_fulfilled: return ".then($c)";
  case on_rejected: return ".catch($c)";
  case on_finally: return ".finally($c)";
  case promise_all: return "Promise.all([$o])";
  case promise_all_settled: return "Promise.allSettled([$o])";
  case promise_race: return "Promise.race([$o])";
  case promise_any: return "Promise.any([$o])";
  case sleep_for: return "sleep($n)";

  case message_channel: return "({ port1: $v, port2: $w } = new MessageChannel())";
  case on_message: return "$v.addEventListener(\"message\", $c);\n$v.start()";
  case post_message: return "$v.postMessage($s)";
  case start_port: return "$v.start()";
  case close_port: return "$v.close()";

  case set_immediate: return "setImmediate($c)";
  case clear_immediate: return "clearImmediate($v)";
  case next_tick: return "process.nextTick($c)";
  case ref: return "$v.ref()";
  case unref: return "$v.unref()";
  case refresh: return "$v.refresh()";
  case read_file: return "fs.readFile($f, $c)";
  case stat_file: return "fs.stat($f, $c)";
  case read_file_promise: return "files.readFile($f)";
  case stat_file_promise: return "files.stat($f)";
  case pending_callback: return "pendingCallback($c)";
  case close_callback: return "closeCallback($c)";
  case process_on: return "process.on($s, $c)";
  case process_exit: return "process.exit($n)";
  case set_exit_code: return "process.exitCode = $n";
  case emitter_on: return "$v.on($s, $c)";
  case emitter_once: return "$v.once($s, $c)";
  case emit: return "$v.emit($s)";

  case request_animation_frame: return "requestAnimationFrame($c)";
  case cancel_animation_frame: return "cancelAnimationFrame($v)";
  case cancel_idle_callback: return "cancelIdleCallback($v)";
  case scheduler_yield: return "scheduler.yield()";
  case window_post_message: return "window.postMessage($s, \"*\")";
  case dispatch_event: return "$v.dispatchEvent(new Event($s, { bubbles: true }))";
  case user_click: return "waitForClick(\"$v\", $n)";
  case stop_propagation: return "event.stopPropagation()";
  case stop_immediate_propagation: return "event.stopImmediatePropagation()";
  case mutation_observer: return "new MutationObserver($c).observe($v, { attributes: true })";
  case mutate: return R"($v.setAttribute("data-changed", "yes"))";
  default: return "";
  }
}

} // namespace ctloop::detail

// Node's `process`.
#pragma once
#include <ctloop/js/hosts/clocks/sources.hpp>
#include <ctloop/js/hosts/console.hpp>
#include <ctloop/js/hosts/node/emitter.hpp>
#include <ctloop/js/hosts/node/files.hpp>

namespace ctloop::detail::js {

constexpr value next_tick(native_call& call) {
  machine& vm = call.vm;
  if (is_callback(vm, call[0])) node_of(vm).next_tick(vm.callback_for(call[0], undefined, call.arguments(1)));
  return undefined;
}

constexpr void set_exit_code(machine& vm, value code) {
  if (!is_int(code)) return void(vm.refuse("an exit code that is not a whole number"));
  state_slot(vm, table_id::process, process_slot::exit_code) = code;
  node_of(vm).set_exit_code(as_int(code));
}

constexpr value access_exit_code(native_call& call) {
  machine& vm = call.vm;
  if (call.count > 0) set_exit_code(vm, call[0]);
  const value code = state_slot(vm, table_id::process, process_slot::exit_code);
  // Node sets it too, for an uncaught error or an await that never ends.
  return vm.loop.exit_status == (code == undefined ? 0 : as_int(code) & 255) ? code
                                                                             : vm.refuse("process.exitCode here");
}

/// Nothing of the running code goes on, not even a `finally`.
constexpr value exit_process(native_call& call) {
  machine& vm = call.vm;
  if (call[0] != undefined) set_exit_code(vm, call[0]);
  if (vm.failed()) return undefined;
  node_of(vm).exit_at_once();
  vm.frames[0] = vm.frames.back();
  vm.frames[0].base = 0;
  vm.frames.size = 1;
  return undefined;
}

/// `host_step::end_output`: a last line needs no line break.
constexpr value end_output(native_call& call) {
  const value rest = output_text(call.vm, output_slot::unfinished_line);
  if (rest != empty_string) call.vm.print(call.vm.view(rest));
  return undefined;
}

/// A listener of `exit` prints the unfinished line, so the script must have no part in how the process ends.
constexpr value end_output_at_exit(machine& vm) {
  for (const event_targets::listener& each : vm.loop.events.listeners())
    if (each.target == global_target && (each.type == event_type::exit || each.type == event_type::error))
      return vm.refuse(unfinished_line_at_exit);
  may_load_lazily(vm, table_id::standard_output, vm.loop.model->allowed_slack.first_log);
  listener_list{vm, builtin(table_id::process), vm.string("exit")}.add(
      builtin(table_id::host_steps, host_step::end_output), listener_style::emitter);
  return true_value;
}

constexpr value write_output(native_call& call) {
  machine& vm = call.vm;
  if (call.count != 1 || !is_string(call[0])) return vm.refuse("process.stdout.write of anything but one string");
  write_text(vm, call[0]);
  vm.loop.count_operation();
  if (output_text(vm, output_slot::unfinished_line) != empty_string)
    made_once(vm, table_id::process, process_slot::ends_output, [&] { return end_output_at_exit(vm); });
  return true_value;
}

/// The script is run with no arguments.
constexpr value get_argv(native_call& call) {
  machine& vm = call.vm;
  return made_once(vm, table_id::process, process_slot::argv,
                   [&] { return vm.new_array(new_unknown_text(vm), own_file(vm)); });
}

constexpr value get_pid(native_call& call) {
  return call.vm.clocks.unknown_number(call.vm.string("process.pid"), integer(1));
}

/// `process.version` and `process.versions.node`, which scripts only test for. The variant is the slot.
constexpr value get_version(native_call& call) {
  return made_once(call.vm, table_id::versions, call.variant(), [&] { return new_unknown_text(call.vm); });
}

inline constexpr member versions_members[] = {getter("node", get_version).with(0), constant("then", hole)};
inline constexpr table versions_table{
    .id = table_id::versions, .name = "process.versions", .members = versions_members, .refuses_other_names = true};

inline constexpr member standard_output_members[] = {method("write", write_output, 3), constant("then", hole)};
inline constexpr table standard_output_table{.id = table_id::standard_output,
                                             .name = "process.stdout",
                                             .members = standard_output_members,
                                             .refuses_other_names = true};

inline constexpr member process_members[] = {
    method("nextTick", next_tick, 1),        method("exit", exit_process, 1),
    accessor("exitCode", access_exit_code),  getter("argv", get_argv),
    link_to("hrtime", table_id::hrtime),     link_to("stdout", table_id::standard_output),
    method("uptime", read_uptime),           getter("pid", get_pid),
    text_member("platform", "linux"),        getter("version", get_version).with(1),
    link_to("versions", table_id::versions), text_member("[Symbol.toStringTag]", "process")};
inline constexpr table process_table{.id = table_id::process,
                                     .name = "process",
                                     .members = process_members,
                                     .prototype = table_id::emitter_prototype,
                                     .is_real = is_among<real::process>};

} // namespace ctloop::detail::js

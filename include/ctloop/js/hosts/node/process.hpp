// Node's `process`.
#pragma once
#include <ctloop/js/hosts/console.hpp>
#include <ctloop/js/hosts/node/files.hpp>

namespace ctloop::detail::js {

constexpr value next_tick(native_call& call) {
  machine& vm = call.vm;
  if (is_callback(vm, call[0])) node_of(vm).next_tick(vm.callback_for(call[0], undefined, call.arguments(1)));
  return undefined;
}

constexpr void set_exit_code(machine& vm, value code) {
  if (!is_int(code)) return void(vm.refuse("an exit code that is not a whole number"));
  state_slot(vm, table_id::process, 0) = code;
  node_of(vm).set_exit_code(as_int(code));
}

constexpr value access_exit_code(native_call& call) {
  machine& vm = call.vm;
  if (call.count > 0) set_exit_code(vm, call[0]);
  const value code = state_slot(vm, table_id::process, 0);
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

constexpr value write_output(native_call& call) {
  machine& vm = call.vm;
  const utf16_view text = is_string(call[0]) ? vm.view(call[0]) : utf16_view{};
  if (call.count != 1 || text.size == 0 || text[text.size - 1] != '\n')
    return vm.refuse("process.stdout.write of anything but whole lines");
  print_lines(vm, text.slice(0, text.size - 1));
  return true_value;
}

/// The script is run with no arguments.
constexpr value get_argv(native_call& call) {
  machine& vm = call.vm;
  if (state_slot(vm, table_id::process, 1) == undefined) {
    const value program = new_unknown_text(vm);
    const value argv = vm.new_array(program, own_file(vm));
    state_slot(vm, table_id::process, 1) = argv;
  }
  return state_slot(vm, table_id::process, 1);
}

inline constexpr member standard_output_members[] = {method("write", write_output, 3), constant("then", hole)};
inline constexpr table standard_output_table{.id = table_id::standard_output,
                                             .name = "process.stdout",
                                             .members = standard_output_members,
                                             .refuses_other_names = true};

inline constexpr member process_members[] = {
    method("nextTick", next_tick, 1),       method("exit", exit_process, 1),
    accessor("exitCode", access_exit_code), getter("argv", get_argv),
    link_to("hrtime", table_id::hrtime),    link_to("stdout", table_id::standard_output)};
inline constexpr table process_table{.id = table_id::process,
                                     .name = "process",
                                     .members = process_members,
                                     .unmodelled = "[Symbol.toStringTag]",
                                     .prototype = table_id::emitter_prototype,
                                     .is_real = is_among<real::process>};

} // namespace ctloop::detail::js

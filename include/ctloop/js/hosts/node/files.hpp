// `fs` and `fs.promises`, on the one file that is sure to exist: the script's own. No real file is ever touched.
#pragma once
#include <ctloop/js/hosts/host_object.hpp>
#include <ctloop/js/hosts/real_names/node_members.hpp>

namespace ctloop::detail::js {

/// The texts that name the script's own file, and those that reading it gives. Each is made once, so that `===` holds.
enum class own_text : unsigned char { file, folder, url, content, descriptor };

constexpr value text_of_own(machine& vm, own_text which) {
  return made_once(vm, table_id::unknown_text, which, [&] {
    if (which == own_text::descriptor) return vm.clocks.unknown_number(vm.string("a file descriptor"), integer(1));
    return which == own_text::content ? new_host_object(vm, brand::record, table_id::file_text) : new_unknown_text(vm);
  });
}
constexpr value own_file(machine& vm) { return text_of_own(vm, own_text::file); }

constexpr bool is_file_url(machine& vm, value v) {
  return vm.is(v, object_kind::host_object) && vm.at(v).prototype == builtin(table_id::file_url);
}

enum class file_operation : unsigned char { read, stat, access, open, close, exists };

constexpr bool is_utf8(machine& vm, value options) {
  const bool has_only_encoding = vm.is(options, object_kind::plain) && vm.own_keys(options).size == 1;
  return is_one_of(vm, has_only_encoding ? option(vm, options, "encoding") : options, "utf8 utf-8 UTF-8");
}

/// The script may have its file open once at a time.
constexpr value use_descriptor(machine& vm, bool opens) {
  value& is_open = state_slot(vm, table_id::fs, 1);
  if ((is_open == true_value) == opens) return vm.refuse("opening the file while it is open, or closing it twice");
  is_open = boolean(opens);
  return opens ? text_of_own(vm, own_text::descriptor) : undefined;
}

/// What the operation gives, or a refusal.
constexpr value result_of_file_operation(native_call& call, value options) {
  using enum file_operation;
  machine& vm = call.vm;
  const auto which = call.variant<file_operation>();
  if (which == close ? call[0] != text_of_own(vm, own_text::descriptor)
                     : call[0] != own_file(vm) && !is_file_url(vm, call[0]))
    return vm.refuse("a file other than the script's own");
  if (which == read && is_utf8(vm, options)) return text_of_own(vm, own_text::content);
  if (which == open && is_one_of(vm, options, "r")) return use_descriptor(vm, true);
  if (!is_nullish(options) || which == open) return vm.refuse("these options of a file operation");
  switch (which) {
  case read: return new_host_object(vm, brand::record, table_id::file_buffer);
  case stat: return new_host_object(vm, brand::record, table_id::stats);
  case close: return use_descriptor(vm, false);
  default: return which == exists ? true_value : undefined;
  }
}

/// (path, [options,] callback)
constexpr value start_file_operation(native_call& call) {
  machine& vm = call.vm;
  const bool has_options = call.count > 2;
  const value function = call[has_options ? 2 : 1];
  if (!vm.is_callable(function)) return vm.refuse("a file operation with no callback");
  const value outcome[] = {null, result_of_file_operation(call, has_options ? call[1] : undefined)};
  const bool reads = call.variant<file_operation>() == file_operation::read;
  node_of(vm).submit_file_operation(vm.callback_for(function, undefined, {outcome, outcome[1] == undefined ? 1 : 2}),
                                    reads ? vm.loop.model->node.read_file_jobs : 1);
  return undefined;
}

/// `host_step::settle_file_promise`: (promise, value)
constexpr value settle_file_promise(native_call& call) {
  node_of(call.vm).check_file_promise();
  return settle_promise(call);
}

constexpr value promise_file_operation(native_call& call) {
  machine& vm = call.vm;
  const value result = result_of_file_operation(call, call[1]);
  const value promise = vm.new_promise();
  const bool reads = call.variant<file_operation>() == file_operation::read;
  node_of(vm).submit_file_operation(
      step_callback(vm, host_step::settle_file_promise, undefined, undefined, promise, result),
      reads ? vm.loop.model->node.promised_read_file_jobs : 1);
  return promise;
}

constexpr value perform_file_operation(native_call& call) {
  call.vm.loop.clock->may_lose_time(occasion::work);
  return result_of_file_operation(call, call[1]);
}

constexpr value load_fs_promises(native_call& call) {
  may_load_lazily(call.vm, table_id::fs_promises);
  return builtin(table_id::fs_promises);
}

inline constexpr member fs_members[] = {method("readFile", start_file_operation, 3).with(file_operation::read),
                                        method("stat", start_file_operation, 1).with(file_operation::stat),
                                        method("readFileSync", perform_file_operation, 2).with(file_operation::read),
                                        method("statSync", perform_file_operation, 1).with(file_operation::stat),
                                        method("access", start_file_operation, 3).with(file_operation::access),
                                        method("open", start_file_operation, 4).with(file_operation::open),
                                        method("close", start_file_operation, 1).with(file_operation::close),
                                        method("existsSync", perform_file_operation, 1).with(file_operation::exists),
                                        getter("promises", load_fs_promises)};
inline constexpr table fs_table{.id = table_id::fs, .name = "fs", .members = fs_members, .is_real = is_among<real::fs>};

inline constexpr member fs_promises_members[] = {
    method("readFile", promise_file_operation, 2).with(file_operation::read),
    method("stat", promise_file_operation, 1).with(file_operation::stat),
    method("access", promise_file_operation, 1).with(file_operation::access)};
inline constexpr table fs_promises_table{.id = table_id::fs_promises,
                                         .name = "fs.promises",
                                         .members = fs_promises_members,
                                         .is_real = is_among<real::fs_promises>};

constexpr value size_of_file(native_call& call) {
  return call.vm.clocks.unknown_number(call.vm.string("the size of the script's file"), integer(1));
}

constexpr value answer_by_variant(native_call& call) { return boolean(call.variant<bool>()); }

inline constexpr member stats_members[] = {method("isFile", answer_by_variant).with(true),
                                           method("isDirectory", answer_by_variant).with(false),
                                           getter("size", size_of_file)};
inline constexpr table stats_table{
    .id = table_id::stats, .name = "fs.Stats", .members = stats_members, .is_real = is_among<real::stats>};

constexpr value buffer_to_text(native_call& call) {
  if (call.count > 1 || (call.count == 1 && !is_one_of(call.vm, call[0], "utf8 utf-8")))
    return call.vm.refuse("these arguments of a Buffer's toString");
  return text_of_own(call.vm, own_text::content);
}

inline constexpr member file_buffer_members[] = {getter("length", size_of_file), method("toString", buffer_to_text, 3)};
inline constexpr table file_buffer_table{.id = table_id::file_buffer,
                                         .name = "(the file's Buffer)",
                                         .members = file_buffer_members,
                                         .is_real = is_among<real::buffer>};

inline constexpr member file_text_members[] = {getter("length", size_of_file)};
inline constexpr table file_text_table{.id = table_id::file_text,
                                       .name = "(the file's text)",
                                       .members = file_text_members,
                                       .prototype = table_id::unknown_text};

} // namespace ctloop::detail::js

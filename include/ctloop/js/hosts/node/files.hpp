// `fs` and `fs.promises`, on the one file that is sure to exist: the script's own. No real file is ever touched.
#pragma once
#include <ctloop/js/hosts/host_object.hpp>
#include <ctloop/js/hosts/real_names/node_members.hpp>

namespace ctloop::detail::js {

/// `__filename`
constexpr value own_file(machine& vm) {
  if (state_slot(vm, table_id::unknown_text, 0) == undefined) {
    const value path = new_unknown_text(vm);
    state_slot(vm, table_id::unknown_text, 0) = path;
  }
  return state_slot(vm, table_id::unknown_text, 0);
}

enum class file_operation : unsigned char { read, stat };

/// What the operation gives, or a refusal.
constexpr value result_of_file_operation(native_call& call, value options) {
  machine& vm = call.vm;
  if (call[0] != own_file(vm)) return vm.refuse("a file other than __filename");
  const bool reads = call.variant<file_operation>() == file_operation::read;
  if (is_nullish(options)) return new_host_object(vm, brand::record, reads ? table_id::file_buffer : table_id::stats);
  const bool has_only_encoding = vm.is(options, object_kind::plain) && vm.own_keys(options).size == 1;
  if (reads && is_one_of(vm, has_only_encoding ? option(vm, options, "encoding") : options, "utf8 utf-8 UTF-8"))
    return new_unknown_text(vm);
  return vm.refuse("these options of a file operation");
}

/// (path, [options,] callback)
constexpr value start_file_operation(native_call& call) {
  machine& vm = call.vm;
  const bool has_options = call.count > 2;
  const value function = call[has_options ? 2 : 1];
  if (!is_callback(vm, function)) return undefined;
  const value outcome[] = {null, result_of_file_operation(call, has_options ? call[1] : undefined)};
  const bool reads = call.variant<file_operation>() == file_operation::read;
  node_of(vm).submit_file_operation(vm.callback_for(function, undefined, {outcome, 2}),
                                    reads ? vm.loop.model->node.read_file_jobs : 1);
  return undefined;
}

constexpr value promise_file_operation(native_call& call) {
  machine& vm = call.vm;
  const value result = result_of_file_operation(call, call[1]);
  const value promise = vm.new_promise();
  const bool reads = call.variant<file_operation>() == file_operation::read;
  node_of(vm).submit_file_operation(resolving_callback(vm, promise, result),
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
                                        getter("promises", load_fs_promises)};
inline constexpr table fs_table{.id = table_id::fs, .name = "fs", .members = fs_members, .is_real = is_among<real::fs>};

inline constexpr member fs_promises_members[] = {
    method("readFile", promise_file_operation, 2).with(file_operation::read),
    method("stat", promise_file_operation, 1).with(file_operation::stat)};
inline constexpr table fs_promises_table{.id = table_id::fs_promises,
                                         .name = "fs.promises",
                                         .members = fs_promises_members,
                                         .is_real = is_among<real::fs_promises>};

constexpr value answer_by_variant(native_call& call) { return boolean(call.variant<bool>()); }

inline constexpr member stats_members[] = {method("isFile", answer_by_variant).with(true),
                                           method("isDirectory", answer_by_variant).with(false)};
inline constexpr table stats_table{
    .id = table_id::stats, .name = "fs.Stats", .members = stats_members, .is_real = is_among<real::stats>};

inline constexpr table file_buffer_table{.id = table_id::file_buffer,
                                         .name = "(the file's Buffer)",
                                         .members = unknown_members,
                                         .unmodelled = "[Symbol.iterator] [Symbol.toStringTag]",
                                         .refuses_other_names = true};

} // namespace ctloop::detail::js

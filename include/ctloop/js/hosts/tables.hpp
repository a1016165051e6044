// All the tables of the hosts.
#pragma once
#include <ctloop/js/hosts/clocks/sources.hpp>
#include <ctloop/js/hosts/globals.hpp>
#include <ctloop/js/hosts/node/emitter_promises.hpp>
#include <ctloop/js/hosts/node/modules.hpp>
#include <ctloop/js/hosts/node/process.hpp>
#include <ctloop/js/hosts/node/util.hpp>

namespace ctloop::detail::js {

/// In the order of `host_hook`.
inline constexpr member host_hook_rows[] = {method("", start_script), method("", import_module),
                                            method("", apply_clock_operator), method("", end_pass_of_clock_loop),
                                            method("", round_clock_value)};
inline constexpr table host_hooks_table{.id = table_id::host_hooks, .members = host_hook_rows};

/// In the order of `host_step`.
inline constexpr member host_step_rows[] = {
    method("", settle_promise),   method("", run_listener),       method("", throw_later),
    method("", rethrow),          method("", call_promisified),   method("", settle_from_callback),
    method("", end_once),         method("", run_frame_callback), method("", run_idle_callback),
    method("", run_posted_task),  method("", run_observer),       method("", cancel_promised),
    method("", advance_interval), method("", take_event),         method("", call_callbackified),
    method("", call_back),        method("", end_output),         method("", access_named_element),
    method("", access_data),      method("", settle_file_promise)};
inline constexpr table host_steps_table{.id = table_id::host_steps, .members = host_step_rows};

// clang-format off
inline constexpr const table* host_tables[] = {
    &host_globals_table, &node_globals_table, &window_globals_table, &host_hooks_table, &host_steps_table,
    &console_table, &unknown_text_table,
    &date_table, &date_prototype_table, &performance_table, &hrtime_table,
    &event_target_table, &event_target_prototype_table, &event_table, &event_prototype_table, &custom_event_table,
    &custom_event_prototype_table, &message_event_table, &error_event_table, &rejection_event_table, &click_event_table,
    &mouse_event_table, &abort_controller_table, &abort_controller_prototype_table, &abort_signal_table,
    &channel_table, &channel_prototype_table, &port_prototype_table,
    &process_table, &standard_output_table, &module_table, &require_table, &timers_table, &timers_promises_table,
    &timeout_table, &immediate_table, &emitter_table, &emitter_prototype_table, &util_table, &promisify_table,
    &fs_table, &fs_promises_table, &stats_table, &file_buffer_table, &perf_hooks_table, &worker_threads_table,
    &timers_scheduler_table, &interval_iterator_table, &event_iterator_table, &file_text_table, &file_url_table,
    &url_table, &url_constructor_table, &import_meta_table, &versions_table, &inspect_table,
    &idle_deadline_table, &scheduler_table,
    &node_table, &text_node_table, &element_table, &document_table, &node_list_table, &collection_table,
    &fragment_table, &style_table, &dataset_table,
    &class_list_table, &observer_table, &observer_prototype_table, &mutation_record_table};
// clang-format on

} // namespace ctloop::detail::js

// `require` and `import` of Node's own modules, and the variables of a CommonJS file.
#pragma once
#include <ctloop/js/hosts/node/files.hpp>
#include <ctloop/js/hosts/real_names/node_globals.hpp>

namespace ctloop::detail::js {

struct node_module {
  const char* name;
  table_id exports;
  bool is_slow_to_load;
};

inline constexpr node_module node_modules[] = {{"events", table_id::emitter, false},
                                               {"fs", table_id::fs, true},
                                               {"fs/promises", table_id::fs_promises, true},
                                               {"timers", table_id::timers, false},
                                               {"timers/promises", table_id::timers_promises, false},
                                               {"util", table_id::util, false},
                                               {"perf_hooks", table_id::perf_hooks, true},
                                               {"worker_threads", table_id::worker_threads, true},
                                               {"url", table_id::url, true},
                                               {"process", table_id::process, false},
                                               {"console", table_id::console, false}};

constexpr bool has_node_module(machine& vm, utf16_view name) {
  for (const name_group& group : real::builtin_modules)
    if (vm.runs_on(group.engines) && group.has(name)) return true;
  return false;
}

/// The module's exports; `hole` if this version of Node lacks it.
constexpr value load_module(machine& vm, value specifier, engine_set takes_prefix) {
  utf16_view name = is_string(specifier) ? vm.view(specifier) : utf16_view{};
  const bool has_prefix = name.size > 5 && name.slice(0, 5).equals("node:");
  if (has_prefix) name = name.slice(5, name.size);
  for (const node_module& known : node_modules) {
    if (!name.equals(known.name)) continue;
    if (!vm.is_node()) return vm.refuse_as(refusal_cause::needs_node, "the module ", specifier);
    if (!has_node_module(vm, name) || (has_prefix && !vm.runs_on(takes_prefix))) return hole;
    if (known.is_slow_to_load) may_load_lazily(vm, known.exports);
    return builtin(known.exports);
  }
  return vm.refuse("the module ", specifier);
}

constexpr value require_module(native_call& call) {
  machine& vm = call.vm;
  const value exports = load_module(vm, call[0], on_nodes(14, 14) | on_node_from(16));
  if (exports != hole) return exports;
  const value error = vm.engine_error(table_id::error, nowhere, "Cannot find module ", call[0]);
  vm.define(error, "code", vm.string("MODULE_NOT_FOUND"));
  return vm.throw_value(error);
}

/// `host_hook::import_module`
constexpr value import_module(native_call& call) {
  const value exports = load_module(call.vm, call[0], on_node);
  return exports != hole ? exports : call.vm.refuse_as(refusal_cause::needs_newer_version, "the module ", call[0]);
}

/// `host_hook::start`
constexpr value start_script(native_call& call) {
  machine& vm = call.vm;
  if (vm.script.is_module) vm.define_module_variable("import.meta", builtin(table_id::import_meta));
  if (!vm.is_node() || vm.script.is_module) return builtin(table_id::global);
  const value exports = vm.new_object();
  state_slot(vm, table_id::module, 0) = exports;
  vm.define_module_variable("require", builtin(table_id::require));
  vm.define_module_variable("module", builtin(table_id::module));
  vm.define_module_variable("exports", exports);
  vm.define_module_variable("__filename", own_file(vm));
  vm.define_module_variable("__dirname", text_of_own(vm, own_text::folder));
  return exports;
}

constexpr value access_exports(native_call& call) {
  value& exports = state_slot(call.vm, table_id::module, 0);
  return exports = call.count == 0 ? exports : call[0];
}

inline constexpr member module_members[] = {accessor("exports", access_exports)};
inline constexpr table module_table{
    .id = table_id::module, .name = "module", .members = module_members, .is_real = is_among<real::module>};

inline constexpr member require_members[] = {link_to("main", table_id::module)};
inline constexpr table require_table{.id = table_id::require,
                                     .name = "require",
                                     .members = require_members,
                                     .calls = callable::as_function,
                                     .function = require_module,
                                     .length = 1,
                                     .is_real = is_among<real::require_function>};

constexpr value get_own_text(native_call& call) { return text_of_own(call.vm, call.variant<own_text>()); }

inline constexpr member import_meta_members[] = {
    getter("url", get_own_text).with(own_text::url),
    getter("filename", get_own_text).with(own_text::file).only(on_node_from(20)),
    getter("dirname", get_own_text).with(own_text::folder).only(on_node_from(20))};
inline constexpr table import_meta_table{.id = table_id::import_meta,
                                         .name = "import.meta",
                                         .members = import_meta_members,
                                         .unmodelled = "resolve main",
                                         .prototype = table_id::nothing};

/// `new URL` and `fileURLToPath`, which is how a module comes to its own file.
constexpr value convert_own_url(native_call& call) {
  machine& vm = call.vm;
  const bool constructs = call.callee() == builtin(table_id::url_constructor);
  if (call.count != 1 || (call[0] != text_of_own(vm, own_text::url) && !is_file_url(vm, call[0])))
    return vm.refuse("a URL other than import.meta.url");
  return constructs ? new_host_object(vm, brand::record, table_id::file_url) : own_file(vm);
}

inline constexpr table file_url_table{.id = table_id::file_url,
                                      .name = "URL",
                                      .members = unknown_members,
                                      .unmodelled = "[Symbol.toStringTag]",
                                      .refuses_other_names = true};
inline constexpr table url_constructor_table{.id = table_id::url_constructor,
                                             .name = "URL",
                                             .calls = callable::as_constructor,
                                             .function = convert_own_url,
                                             .length = 1,
                                             .refuses_other_names = true};
inline constexpr member url_members[] = {method("fileURLToPath", convert_own_url, 1),
                                         link_to("URL", table_id::url_constructor), constant("then", hole)};
inline constexpr table url_table{
    .id = table_id::url, .name = "url", .members = url_members, .refuses_other_names = true};

inline constexpr member perf_hooks_members[] = {link_to("performance", table_id::performance)};
inline constexpr table perf_hooks_table{.id = table_id::perf_hooks,
                                        .name = "perf_hooks",
                                        .members = perf_hooks_members,
                                        .is_real = is_among<real::perf_hooks>};

inline constexpr member worker_threads_members[] = {link_to("MessageChannel", table_id::channel),
                                                    constant("isMainThread", true_value)};
inline constexpr table worker_threads_table{.id = table_id::worker_threads,
                                            .name = "worker_threads",
                                            .members = worker_threads_members,
                                            .is_real = is_among<real::worker_threads>};

} // namespace ctloop::detail::js

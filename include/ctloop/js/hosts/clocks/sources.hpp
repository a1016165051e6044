// The clocks that a script can read: Date, performance.now and process.hrtime.
#pragma once
#include <ctloop/js/hosts/clocks/arithmetic.hpp>
#include <ctloop/js/hosts/real_names/shared_members.hpp>

namespace ctloop::detail::js {

constexpr value read_now(native_call& call) { return read_script_clock(call.vm, call.variant<clock_source>()); }

constexpr value construct_date(native_call& call) {
  if (call.new_target() == undefined || call.count > 0) return call.vm.refuse("a Date other than new Date()");
  const value now = read_script_clock(call.vm, clock_source::date);
  return as_constructed(call, new_host_object(call.vm, brand::date, table_id::date_prototype, now));
}

constexpr value time_of_date(native_call& call) {
  return is_called_on(call, brand::date) ? call.vm.slot(call.self(), 1) : undefined;
}

constexpr value date_to_primitive(native_call& call) {
  if (!is_one_of(call.vm, call[0], "number")) return call.vm.refuse("a Date as text");
  return call.invoke(native_call::finish, call.vm.get(call.self(), names::value_of), call.self());
}

inline constexpr member date_statics[] = {constant("prototype", builtin(table_id::date_prototype)),
                                          method("now", read_now).with(clock_source::date)};
inline constexpr table date_table{.id = table_id::date,
                                  .name = "Date",
                                  .members = date_statics,
                                  .calls = callable::as_both,
                                  .function = construct_date,
                                  .length = 7,
                                  .is_real = is_among<real::date>};

inline constexpr member date_members[] = {link_to("constructor", table_id::date), method("getTime", time_of_date),
                                          method("valueOf", time_of_date),
                                          method("[Symbol.toPrimitive]", date_to_primitive, 1)};
inline constexpr table date_prototype_table{.id = table_id::date_prototype,
                                            .name = "Date.prototype",
                                            .members = date_members,
                                            .unmodelled = "[Symbol.toStringTag]",
                                            .is_real = is_among<real::date_prototype>};

inline constexpr member performance_members[] = {method("now", read_now).with(clock_source::performance)};
inline constexpr table performance_table{.id = table_id::performance,
                                         .name = "performance",
                                         .members = performance_members,
                                         .is_real = is_among<real::performance>};

/// `[seconds, nanoseconds]`, counted from an earlier result if one is given.
constexpr value read_hrtime(native_call& call) {
  machine& vm = call.vm;
  clock_value time = vm.clocks[read_script_clock(vm, clock_source::hrtime)];
  if (call[0] != undefined) {
    const value seconds = vm.is(call[0], object_kind::array) ? vm.get(call[0], integer(0)) : undefined;
    if (!is_clock(seconds) || vm.clocks[seconds].part != clock_part::seconds || vm.clocks[seconds].from.serial != none)
      return vm.refuse("this argument of process.hrtime");
    time.from = vm.clocks[seconds].to;
  }
  clock_arithmetic arithmetic{vm};
  time.part = clock_part::seconds;
  time.scale = number(1e-3);
  const value seconds = arithmetic.make(time);
  time.part = clock_part::nanoseconds;
  time.scale = number(1e6);
  return vm.new_array(seconds, arithmetic.make(time));
}

/// `process.uptime`
constexpr value read_uptime(native_call& call) {
  return clock_arithmetic{call.vm}.apply(op::divide, read_script_clock(call.vm, clock_source::performance),
                                         integer(1000));
}

inline constexpr table hrtime_table{.id = table_id::hrtime,
                                    .name = "hrtime",
                                    .unmodelled = "bigint",
                                    .calls = callable::as_function,
                                    .function = read_hrtime,
                                    .length = 1};

} // namespace ctloop::detail::js

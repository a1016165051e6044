// How a function written in C++ takes part in a run. It returns its result, or `vm.throw_...` or `vm.refuse`.
//
// It never runs a script's code itself, since a run must be able to pause anywhere. It returns a request instead,
// naming a stage, and is entered again at that stage with the outcome in `result`:
//
//   constexpr value call_twice(native_call& call) {
//     if (call.stage == 0) return call.invoke(1, call[0], undefined);
//     if (call.stage == 1) return call.invoke(2, call[0], undefined, call.result);
//     return call.result;
//   }
//
// Whatever must last from one stage to the next goes in `local(i)`.
#pragma once
#include <ctloop/js/runtime/machine.hpp>

namespace ctloop::detail::js {

enum class hint : unsigned char { any, number, string };

class native_call {
public:
  /// As a stage: the outcome of the request is the function's own.
  static constexpr int finish = -1;
  /// What a request returns.
  static constexpr value pending = hole;
  static constexpr int max_locals = 12;

  machine& vm;
  int base;
  int count; ///< Of the arguments.
  int stage; ///< 0 at first.
  value result;
  bool threw; ///< After `try_invoke`: `result` was thrown.

  /// An argument, or undefined.
  constexpr value operator[](int index) const { return index < count ? vm.stack.items[base + 2 + index] : undefined; }
  /// The arguments from `first` on. Use them before making a request.
  [[nodiscard]] constexpr value_list arguments(int first = 0) const {
    return first < count ? value_list{vm.stack.items + base + 2 + first, count - first} : value_list{};
  }
  [[nodiscard]] constexpr value self() const { return vm.stack.items[base + 1]; }
  [[nodiscard]] constexpr value callee() const { return vm.stack.items[base]; }
  /// Undefined unless called by `new` or `super`.
  [[nodiscard]] constexpr value new_target() const { return vm.frames.back().new_target; }
  /// The row's `with(...)`.
  template <class Which = int> [[nodiscard]] constexpr Which variant() const {
    return static_cast<Which>(vm.member_of(vm.frames.back().callee).variant);
  }
  /// What `new_native_closure` was given.
  constexpr value& captured(int index) { return vm.slot(callee(), index + 1); }

  /// Starts as undefined. The reference lasts until a request is made.
  constexpr value& local(int index) {
    const int place = base + 2 + count + index;
    while (vm.stack.size <= place) vm.stack.items[vm.stack.size++] = undefined;
    return vm.stack.items[place];
  }

  /// For a constructor: the prototype that the new object gets, which is another if a class extends this one.
  constexpr value instance_prototype(table_id own) {
    const value prototype = is_on_heap(new_target()) ? vm.get(new_target(), names::prototype) : undefined;
    return is_object(prototype) ? prototype : builtin(own);
  }

  // Requests. Return each at once.

  template <class... Values>
    requires(std::is_same_v<Values, value> && ...)
  constexpr value invoke(int next, value function, value receiver, Values... values) {
    buffer<value>& stack = vm.stack;
    stack.items[stack.size++] = function;
    stack.items[stack.size++] = receiver;
    ((stack.items[stack.size++] = values), ...);
    return request(next, sizeof...(Values));
  }

  /// The arguments are `values`, which may be on the stack or in the heap. A `hole` is passed as undefined.
  constexpr value invoke(int next, value function, value receiver, value_list values) {
    buffer<value> copy;
    copy.append(values.items, values.size);
    vm.spend(values.size);
    vm.stack.push(function);
    vm.stack.push(receiver);
    for (const value argument : copy) vm.stack.push(argument == hole ? undefined : argument);
    return request(next, values.size);
  }

  /// As `invoke`, but a throw also comes back to `next`.
  constexpr value try_invoke(int next, value function, value receiver, auto... values) {
    vm.frames.back().catches = true;
    return invoke(next, function, receiver, values...);
  }

  /// `new function(...values)`
  constexpr value construct(int next, value function, auto... values) {
    vm.requests_construction = true;
    return invoke(next, function, function, values...);
  }

  /// Goes on at another stage, with this as `result`. A long loop does so now and then, to let the run pause.
  constexpr value go_to(int next, value with = undefined) {
    vm.stack.items[vm.stack.size++] = with;
    return request(next, none);
  }

  constexpr value get(int next, value target, value key) {
    const property found = vm.find(target, key);
    if (found.content == hole) return go_to(next);
    if ((found.attributes & is_accessor) == 0) return go_to(next, found.content);
    return vm.getter_of(found) == undefined ? go_to(next) : invoke(next, vm.getter_of(found), target);
  }

  constexpr value set(int next, value target, value key, value content) {
    const value setter = vm.assign(target, key, content);
    return setter == undefined ? go_to(next) : invoke(next, setter, target, content);
  }

  constexpr value operate(int next, operation which, auto... values) {
    return invoke(next, builtin(table_id::operations, which), undefined, values...);
  }

  constexpr value to_primitive(int next, value v, hint wanted) {
    return is_object(v) ? operate(next, operation::to_primitive, v, integer(static_cast<int>(wanted))) : go_to(next, v);
  }

  /// `[...iterable]`
  constexpr value to_list(int next, value iterable) {
    return operate(next, operation::append_all, vm.new_array(), iterable);
  }

  /// Makes the arguments from `first` to `last` primitive, in place; -1 is `this`. It comes back to the same stage:
  ///   if (call.converts(hint::number)) return call.pending;
  constexpr bool converts(hint wanted, int first = 0, int last = 0x7FFF'FFFF) {
    for (int i = first; i <= last && i < count; ++i) {
      if (!is_object(vm.stack.items[base + 2 + i])) continue;
      vm.frames.back().deliver_to = base + 2 + i;
      to_primitive(stage, vm.stack.items[base + 2 + i], wanted);
      return true;
    }
    return false;
  }

private:
  constexpr value request(int next, int argument_count) {
    frame& own = vm.frames.items[vm.frames.size - 1];
    own.pc = next;
    own.is_waiting = true;
    vm.requested_arguments = argument_count;
    return pending;
  }
};

constexpr value return_this(native_call& call) { return call.self(); }

} // namespace ctloop::detail::js

// The instructions that read, write and define properties, and those that build classes.
#pragma once
#include <ctloop/js/interpreter/calls.hpp>

namespace ctloop::detail::js {

class property_instructions : public calls {
protected:
  using calls::calls;

  constexpr value& top(int depth = 0) { return stack.items[stack.size - 1 - depth]; }
  constexpr void push(value v) { stack.items[stack.size++] = v; }
  constexpr value pop() { return stack.items[--stack.size]; }
  constexpr bool in_strict_code() { return (code_of(frames.back().callee).traits & is_strict) != 0; }

  /// Passes an operand through an `operation`, and then runs the current instruction again.
  constexpr void redo_after(operation which, int depth, value extra = undefined) {
    frames.back().deliver_to = stack.size - 1 - depth;
    --frames.back().pc;
    push(top(depth));
    push(extra);
    begin_builtin(builtin(table_id::operations, which), 2);
  }

  /// If the operand is an object, this starts its conversion, and the instruction must not go on.
  constexpr bool converts(int depth, hint wanted) {
    if (!is_object(stack.items[stack.size - 1 - depth])) return false;
    redo_after(operation::to_primitive, depth, integer(static_cast<int>(wanted)));
    return true;
  }

  /// Puts the property's value `depth` below the top, now or when its getter returns.
  constexpr void deliver_property(property found, value receiver, int depth = 0) {
    if ((found.attributes & is_accessor) == 0 || found.content == hole) {
      stack.items[stack.size - 1 - depth] = found.content == hole ? undefined : found.content;
    } else if (getter_of(found) == undefined) {
      top(depth) = undefined;
    } else {
      frames.back().deliver_to = stack.size - 1 - depth;
      push(getter_of(found));
      push(receiver);
      begin_call(0);
    }
  }

  /// The value is on top, and stays there.
  constexpr void assign_top(value target, value key) {
    const value content = top();
    const value setter = assign(target, key, content, in_strict_code());
    if (setter == undefined) return;
    frames.back().deliver_to = discard_result;
    push(setter);
    push(target);
    push(content);
    begin_call(1);
  }

  constexpr value new_closure(int function) {
    const function_code& code = script.functions.items[function];
    table_id prototype = table_id::function_prototype;
    if ((code.traits & is_generator) != 0)
      prototype = (code.traits & is_async) != 0 ? table_id::async_generator_function_prototype
                                                : table_id::generator_function_prototype;
    else if ((code.traits & is_async) != 0)
      prototype = table_id::async_function_prototype;
    const value closure = new_object(object_kind::closure, builtin(prototype), value{function}, undefined);
    const frame& own = frames.items[frames.size - 1];
    const int* const sources = script.lists.items + code.captures;
    for (int i = 1; i <= *sources; ++i)
      push_slot(closure, sources[i] >= 0
                             ? stack.items[own.base + sources[i]]
                             : slot(own.callee, static_cast<int>(closure_slot::first_capture) + ~sources[i]));
    steps += 4LL * *sources;
    return closure;
  }

  constexpr void run_property_instruction(op code, int n) {
    switch (code) {
    case op::get_method:
      push(top());
      return deliver_property(find(top(), value{static_cast<word>(kind::string) << 32 | n}), top(), 1);
    case op::make_closure: return push(new_closure(n));
    case op::get_named: return deliver_property(find(top(), value{static_cast<word>(kind::string) << 32 | n}), top());
    case op::get_keyed: return get_keyed();
    case op::set_named: {
      const value target = top(1);
      top(1) = top();
      --stack.size;
      return assign_top(target, make_value(kind::string, n));
    }
    case op::set_keyed: return set_keyed();
    case op::new_object: return push(new_object());
    case op::new_array: return make_array_literal(n);
    case op::append: push_slot(top(1), top()); return void(pop());
    case op::define: return define_member(n);
    case op::get_super: return get_super();
    case op::delete_keyed: return delete_keyed();
    case op::set_prototype:
      if (const value prototype = pop(); is_object(prototype) || prototype == null) at(top()).prototype = prototype;
      return;
    case op::require_object:
      if (n == 1 ? !is_object(top()) : is_nullish(top())) throw_type_error("an object is needed in place of ", top());
      return;
    case op::make_class: return make_class(n);
    case op::add_field: return add_field(n);
    case op::parent_class: top() = prototype_of(top()); return;
    case op::list_keys: return list_keys();
    default: return next_key();
    }
  }

private:
  constexpr void get_keyed() {
    if (converts(0, hint::string)) return;
    const value key = to_key(pop());
    const property found = find(top(), key);
    if (found.content == hole && kind_of(key) == kind::private_name)
      throw_type_error("this object lacks the private member");
    deliver_property(found, top());
  }

  constexpr void set_keyed() {
    if (converts(1, hint::string)) return;
    const value target = top(2);
    const value key = to_key(top(1));
    top(2) = top();
    stack.size -= 2;
    if (!failed()) assign_top(target, key);
  }

  constexpr void get_super() {
    if (converts(0, hint::string)) return;
    const value key = to_key(pop());
    const value parent = prototype_of(slot(pop(), closure_slot::home));
    deliver_property(find(parent, key), top());
  }

  constexpr void delete_keyed() {
    if (converts(0, hint::string)) return;
    const value key = to_key(pop());
    if (is_nullish(top())) return void(throw_type_error("delete on ", top()));
    const bool is_gone = remove(top(), key);
    if (!is_gone && in_strict_code()) throw_type_error("cannot delete the property ", key);
    top() = boolean(is_gone);
  }

  constexpr void make_array_literal(int count) {
    const value array = new_array();
    stack.size -= count;
    resize_slots(array, count);
    for (int i = 0; i < count; ++i) slot(array, i) = stack.items[stack.size + i];
    steps += count;
    push(array);
  }

  constexpr void define_member(int how) {
    const value content = pop();
    const value key = to_key(pop());
    const value target = top();
    if ((how & defines_method) != 0) slot(content, closure_slot::home) = target;
    if ((how & defines_name) != 0) name_after_key(content, key, how);
    unsigned char attributes = (how & defines_hidden) != 0 ? hidden : ordinary;
    if (kind_of(key) == kind::private_name) attributes = 0;
    if ((how & (defines_getter | defines_setter)) == 0) return define(target, key, content, attributes);
    const property old = own_property(target, key);
    const value pair = (old.attributes & is_accessor) != 0 ? old.content : new_record(undefined, undefined);
    slot(pair, (how & defines_getter) != 0 ? 0 : 1) = content;
    define(target, key, pair, (attributes & ~writable) | is_accessor);
  }

  constexpr void name_after_key(value function, value key, int how) {
    // Engines disagree on whether a class's own static `name` stays.
    if (kind_of(peek_own(function, names::name).content) != kind::unmodelled)
      return store(function, names::name, unmodelled("the name of this class"), configurable);
    const value text = !is_symbol(key)                    ? key
                       : description_of(key) == undefined ? empty_string
                                                          : join("[", description_of(key), "]");
    const char* const prefix = (how & defines_getter) != 0 ? "get " : (how & defines_setter) != 0 ? "set " : "";
    store(function, names::name, join(prefix, text), configurable);
  }

  constexpr void make_class(int function) {
    const value parent = pop();
    if (parent == null) return void(refuse("extends null"));
    if (parent != hole && !is_constructor(parent))
      return void(throw_type_error("a class extends something that is not a constructor"));
    const value constructor = new_closure(function);
    const value prototype = get(constructor, names::prototype);
    slot(constructor, closure_slot::home) = prototype;
    if (parent != hole) {
      const value inherited = get(parent, names::prototype);
      if (!is_object(inherited) && inherited != null) throw_type_error("the parent class has no prototype");
      at(constructor).prototype = parent;
      at(prototype).prototype = failed() ? null : inherited;
    }
    push(constructor);
    push(prototype);
  }

  constexpr void add_field(int how) {
    const value function = pop();
    const value key = top() == hole ? pop() : to_key(pop());
    const value constructor = top(1);
    const bool is_static = (how & defines_static) != 0;
    slot(function, closure_slot::home) = is_static ? constructor : top();
    const value list_key = is_static ? static_fields : instance_fields;
    if (find_stored(constructor, list_key) == none) store(constructor, list_key, new_record(), 0);
    const value list = get(constructor, list_key);
    push_slot(list, key);
    push_slot(list, integer(how));
    push_slot(list, function);
  }

  /// The list is the keys that are left, last first, above the object.
  constexpr void list_keys() {
    const value target = top();
    buffer<value> keys;
    for (value owner = target; !is_nullish(owner) && !failed(); owner = prototype_of(owner)) {
      // The language's own prototypes have nothing enumerable, unless a script added it.
      const bool is_language_prototype = owner != target && is_builtin(owner) &&
                                         table_of(owner).id < table_id::host_globals &&
                                         owner != builtin(table_id::global);
      const value holder = is_language_prototype ? overlay_of(owner) : owner;
      if (holder == hole) continue;
      for (const value key : own_keys(holder)) {
        value nearest = target;
        while (nearest != owner && peek_own(nearest, key).content == hole) nearest = prototype_of(nearest);
        if (nearest == owner) keys.push(key);
      }
    }
    const value list = top() = new_record(target);
    while (!keys.empty()) push_slot(list, keys.pop());
  }

  constexpr void next_key() {
    const value list = top();
    while (slot_count(list) > 1) {
      const value key = slot(list, --at(list).size);
      if (peek(slot(list, 0), key).content != hole) return push(to_string(key));
    }
    push(hole);
  }
};

} // namespace ctloop::detail::js

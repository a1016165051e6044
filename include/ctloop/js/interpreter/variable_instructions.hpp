// The instructions for globals and for entering scopes.
#pragma once
#include <ctloop/js/interpreter/property_instructions.hpp>

namespace ctloop::detail::js {

class variable_instructions : public property_instructions {
protected:
  using property_instructions::property_instructions;

  static constexpr value global_object = builtin(table_id::global);

  constexpr void run_variable_instruction(op code, int n) {
    switch (code) {
    case op::load_global:
    case op::probe_global: return load_global(make_value(kind::string, n), code == op::probe_global);
    case op::enter_scope: return enter_scope(n);
    case op::renew_scope: return renew_scope(n);
    case op::store_global: return store_global(make_value(kind::string, n));
    default: return access_variable(code, n);
    }
  }

  constexpr value& variable_at(op code, int n) {
    const frame& own = frames.items[frames.size - 1];
    value& place = code >= op::load_captured ? slot(own.callee, static_cast<int>(closure_slot::first_capture) + n)
                                             : stack.items[own.base + n];
    return code >= op::load_boxed ? cells.items[static_cast<int>(place)] : place;
  }

  /// Null unless it is a variable of the script's own, which nothing but reads and writes can see.
  constexpr value* plain_global(value name) {
    int found = find_stored(module_variables, name);
    if (const value changed = found == none ? overlay_of(global_object) : hole; changed != hole)
      found = find_stored(changed, name);
    if (found == none) return nullptr;
    stored_property& variable = properties.items[found];
    return (variable.attributes & writable) == 0 || kind_of(variable.content) >= kind::hole ? nullptr
                                                                                            : &variable.content;
  }

private:
  constexpr void throw_undeclared(value name) {
    throw_error(table_id::reference_error, everywhere, name, " is not defined");
  }

  constexpr void load_global(value name, bool may_be_missing) {
    const property found = find(find_stored(module_variables, name) == none ? global_object : module_variables, name);
    if (found.content == hole && !may_be_missing) return throw_undeclared(name);
    push(undefined);
    deliver_property(found, global_object);
  }

  constexpr void store_global(value name) {
    if (find_stored(module_variables, name) != none)
      store(module_variables, name, top());
    else if (in_strict_code() && peek(global_object, name).content == hole)
      throw_error(table_id::reference_error, on_v8, name, " is not defined");
    else
      assign_top(global_object, name);
  }

  /// The rarer accesses to a local, boxed or captured variable, and all that fail.
  constexpr void access_variable(op code, int n) {
    value& variable = variable_at(code, n);
    const bool is_set = kind_of(variable) != kind::hole;
    if (access_of(code) == access::initialize) {
      if (is_set)
        throw_error(table_id::reference_error, on_v8, "Super constructor may only be called once");
      else
        variable = pop();
    } else if (!is_set) {
      throw_uninitialized(variable);
    } else if (access_of(code) == access::store_constant) {
      throw_error(table_id::type_error, on_v8, "Assignment to constant variable.");
    } else {
      variable = top();
    }
  }

  /// Functions come last, since they capture the boxes of the rest.
  constexpr void enter_scope(int list) {
    const frame& own = frames.items[frames.size - 1];
    value* const locals = stack.items + own.base;
    const int* const first = script.lists.items + list + 1;
    const int* const end = first + script.lists.items[list];
    bool has_functions = false;
    for (const int* item = first; item != end; item += scope_action_size) {
      const auto action = static_cast<scope_action>(item[0]);
      if (action == scope_action::uninitialize)
        locals[item[1]] = value{static_cast<word>(kind::hole) << 32 | item[2]};
      else if (action >= scope_action::make_function)
        has_functions = true;
      else if (action != scope_action::keep)
        locals[item[1]] = implicit_value(action, own);
      if (item[3] != 0) locals[item[1]] = value{static_cast<word>(kind::box) << 32 | cells.push(locals[item[1]])};
    }
    steps += end - first;
    for (const int* item = end; has_functions && item != first;) {
      item -= scope_action_size;
      const auto action = static_cast<scope_action>(item[0]);
      if (action < scope_action::make_function) continue;
      const value content = action == scope_action::declare_global ? undefined : new_closure(item[2]);
      if (action != scope_action::make_function)
        declare_top_level(make_value(kind::string, item[1]), content);
      else
        (item[3] != 0 ? cells[index_of(locals[item[1]])] : locals[item[1]]) = content;
    }
  }

  constexpr value implicit_value(scope_action action, const frame& own) {
    if (action == scope_action::load_callee) return own.callee;
    if (action == scope_action::load_new_target) return own.new_target;
    if (action == scope_action::make_private_name) return make_value(kind::private_name, cells.push(undefined));
    store(own.arguments, symbols::iterator, get(builtin(table_id::array_prototype), symbols::iterator), hidden);
    store(own.arguments, string("callee"), unmodelled("arguments.callee"), hidden);
    // This makes a write to an element a refusal.
    at(own.arguments).has_lazy_properties = (code_of(own.callee).traits & aliases_arguments) != 0;
    return own.arguments;
  }

  /// A script's top-level `var` or function belongs to its module in Node, and to `window` in a browser.
  constexpr void declare_top_level(value name, value content) {
    const value owner = is_node() ? module_variables : global_object;
    const property old = peek_own(owner, name);
    if (old.content != hole && content == undefined) return;
    if (!is_node() && old.content != hole &&
        is_listed(view(name), "window document location top undefined NaN Infinity"))
      refuse("a function that replaces window.", name);
    define(owner, name, content, writable | enumerable);
  }

  constexpr void renew_scope(int list) {
    value* const locals = stack.items + frames.back().base;
    const int* const first = script.lists.items + list + 1;
    for (const int* item = first; item != first + script.lists.items[list]; item += scope_action_size)
      if (item[3] != 0) locals[item[1]] = make_value(kind::box, cells.push(cells[index_of(locals[item[1]])]));
  }
};

} // namespace ctloop::detail::js

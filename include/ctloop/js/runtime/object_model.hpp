// JavaScript's operations on objects, as far as they go without running a script's code. `native_call` has the
// versions that run getters and setters. Every `key` here comes from `to_key`, or is a name that is not an index.
#pragma once
#include <ctloop/js/runtime/builtin_properties.hpp>

#include <initializer_list>

namespace ctloop::detail::js {

/// Which own keys to list.
enum key_filter : unsigned char { enumerable_strings = 0, with_hidden = 1, with_symbols = 2 };

class object_model : public builtin_properties {
public:
  using builtin_properties::builtin_properties;

  /// Arrays and `arguments`: their slots are their elements.
  [[nodiscard]] constexpr bool has_elements(value v) const {
    return is(v, object_kind::array) || is(v, object_kind::arguments);
  }

  /// Of any value but null and undefined.
  constexpr value prototype_of(value v) {
    switch (kind_of(v)) {
    case kind::object: return at(v).prototype;
    case kind::string: return builtin(table_id::string_prototype);
    case kind::boolean: return builtin(table_id::boolean_prototype);
    case kind::symbol: return builtin(table_id::symbol_prototype);
    case kind::builtin: break;
    default: return builtin(table_id::number_prototype);
    }
    const table& described = table_of(v);
    if (v == builtin(table_id::function_prototype)) return builtin(table_id::object_prototype);
    if (is_row(v) || (described.calls != callable::no && described.prototype == table_id::object_prototype))
      return builtin(table_id::function_prototype);
    return described.prototype == table_id::nothing ? null : builtin(described.prototype);
  }

  constexpr bool inherits(value v, value prototype) {
    for (; is_object(v); spend(1))
      if ((v = prototype_of(v)) == prototype) return true;
    return false;
  }

  constexpr void set_prototype(value target, value prototype) {
    if (prototype_of(target) == prototype) return;
    if (is_builtin(target))
      refuse("changing the prototype of a built-in");
    else if (!at(target).is_extensible || prototype == target || inherits(prototype, target))
      throw_type_error("this prototype cannot be set");
    else
      at(target).prototype = prototype;
  }

  /// The content may be of `kind::unmodelled`. `own_property` and `find` refuse that.
  constexpr property peek_own(value target, value key) {
    if (static_cast<word>(target) >> 32 != static_cast<word>(kind::object)) {
      if (is_builtin(target)) return builtin_property(target, key);
      if (!is_string(target)) return no_property;
      const utf16_view text = view(target);
      if (key == names::length) return {integer(text.size), 0};
      if (!is_int(key) || as_int(key) >= text.size) return no_property;
      return {string(text.slice(as_int(key), as_int(key) + 1)), enumerable};
    }
    const object& owner = objects.items[static_cast<int>(target)];
    if (owner.is == object_kind::array || owner.is == object_kind::arguments) {
      if (key == names::length)
        return {value{owner.size}, static_cast<unsigned char>(owner.element_attributes & writable)};
      if (is_int(key))
        return {as_int(key) < owner.size ? cells.items[owner.start + as_int(key)] : hole, owner.element_attributes};
    } else if (owner.has_lazy_properties && (key == names::length || key == names::name || key == names::prototype)) {
      make_lazy_properties(target);
    }
    const int found = find_stored(target, key);
    return found == none ? no_property : property{properties.items[found].content, properties.items[found].attributes};
  }

  constexpr property peek(value target, value key) {
    for (; target != null; target = prototype_of(target), ++steps) {
      const property found = peek_own(target, key);
      if (found.content != hole || kind_of(key) == kind::private_name) return found;
    }
    return no_property;
  }

  constexpr property own_property(value target, value key) { return known(peek_own(target, key)); }

  /// Looks along the prototype chain. Throws for null and undefined.
  constexpr property find(value target, value key) {
    if (target != undefined && target != null) return known(peek(target, key));
    throw_error(table_id::type_error, names_key_in_errors(key), "Cannot read properties of ", target, " (reading '",
                key, "')");
    return no_property;
  }

  /// An accessor's two functions; each may be undefined.
  constexpr value getter_of(property found) {
    return is_builtin(found.content) ? found.content : slot(found.content, 0);
  }
  constexpr value setter_of(property found) {
    if (!is_builtin(found.content)) return slot(found.content, 1);
    return member_of(found.content).is == member_kind::accessor ? found.content : undefined;
  }

  /// `target[key]`, where a getter is a refusal.
  constexpr value get(value target, value key) {
    const property found = find(target, key);
    if (found.content == hole) return undefined;
    return (found.attributes & is_accessor) != 0 ? refuse("a getter for ", key, " here") : found.content;
  }
  constexpr value get(value target, const char* name) { return get(target, string(name)); }

  /// Makes or replaces an own property, whatever was there.
  constexpr void define(value target, value key, value content, unsigned char attributes = ordinary) {
    if (is_builtin(target)) return store(state_of(target), key, content, attributes);
    if (has_elements(target) && (is_int(key) || key == names::length))
      return define_element(target, key, content, attributes);
    if (at(target).has_lazy_properties) peek_own(target, key);
    store(target, key, content, attributes);
  }
  constexpr void define(value target, const char* name, value content, unsigned char attributes = ordinary) {
    define(target, string(name), content, attributes);
  }

  constexpr bool is_extensible(value target) {
    return is_builtin(target) || (is_on_heap(target) && at(target).is_extensible);
  }

  /// `target[key] = content`. Returns the setter that has yet to be called, or undefined.
  constexpr value assign(value target, value key, value content, bool is_strict_code = true) {
    if (is_nullish(target))
      return throw_error(table_id::type_error, names_key_in_errors(key), "Cannot set properties of ", target,
                         " (setting '", key, "')");
    const property own = peek_own(target, key);
    const property found = own.content != hole ? own : peek(target, key);
    if (kind_of(found.content) == kind::unmodelled) {
      // An error's `message` and `stack` are plain data of its own, whatever they say.
      if (is(target, object_kind::error) && is_extensible(target) && (key == names::message || key == string("stack")))
        define(target, key, content, hidden);
      else
        known(found);
      return undefined;
    }
    const bool exists = found.content != hole;
    if (exists && (found.attributes & is_accessor) != 0) {
      if (setter_of(found) != undefined) return setter_of(found);
    } else if (exists ? (found.attributes & writable) != 0 : kind_of(key) != kind::private_name) {
      if (own.content != hole) return define(target, key, content, own.attributes), undefined;
      if (is_extensible(target)) return define(target, key, content), undefined;
    }
    return is_strict_code ? throw_type_error("cannot assign to the property ", key) : undefined;
  }

  /// The same, where a setter is a refusal.
  constexpr void set(value target, value key, value content) {
    if (assign(target, key, content) != undefined) refuse("a setter for ", key, " here");
  }

  /// `delete target[key]`.
  constexpr bool remove(value target, value key) {
    if (inherits(target, builtin(table_id::dataset))) refuse("`delete` on a dataset");
    const property own = own_property(target, key);
    if (own.content == hole) return true;
    if ((own.attributes & configurable) == 0) return false;
    if (is_builtin(target) || (has_elements(target) && is_int(key)))
      define(target, key, hole, own.attributes);
    else
      remove_stored(find_stored(target, key));
    return true;
  }

  /// In JavaScript's order: indexes ascending (as ints), then strings, then symbols.
  constexpr buffer<value> own_keys(value target, int filter = enumerable_strings) {
    buffer<value> keys;
    const bool wants_hidden = (filter & with_hidden) != 0;
    if (is_builtin(target) || is(target, object_kind::host_object) || is(target, object_kind::module_namespace) ||
        (wants_hidden && (is_callable(target) || is(target, object_kind::error))))
      return refuse("listing the properties of this built-in object"), keys;
    if (is_string(target) || has_elements(target)) {
      const int count = is_string(target) ? view(target).size : slot_count(target);
      for (int i = 0; i < count; ++i)
        if (is_string(target) || slot(target, i) != hole) keys.push(integer(i));
      if (wants_hidden) keys.push(names::length);
      spend(count);
    }
    if (!is_on_heap(target)) return keys;
    for (const kind wanted : {kind::number, kind::string, kind::symbol}) {
      if (wanted == kind::symbol && (filter & with_symbols) == 0) break;
      for (int i = at(target).first_property; i != none; i = properties[i].next, spend(1))
        if (kind_of(properties[i].key) == wanted && (wants_hidden || (properties[i].attributes & enumerable) != 0))
          keys.push(properties[i].key);
      if (wanted == kind::number && !has_elements(target)) sort_indexes(keys);
    }
    return keys;
  }

  /// `{ value, done }`
  constexpr value iterator_result(value content, bool done) {
    const value result = new_object();
    store(result, names::value_, content);
    store(result, names::done, boolean(done));
    return result;
  }

private:
  static constexpr engine_set names_key_in_errors(value key) {
    return is_string(key) || is_int(key) ? on_node_from(16) | on_chromium : nowhere;
  }

  constexpr property known(property found) {
    if (static_cast<word>(found.content) >> 32 != static_cast<word>(kind::unmodelled)) return found;
    refuse(make_value(kind::string, index_of(found.content)));
    return no_property;
  }

  constexpr void define_element(value array, value key, value content, unsigned char attributes) {
    if (at(array).is == object_kind::arguments &&
        (!is_int(key) || as_int(key) >= slot_count(array) || at(array).has_lazy_properties)) {
      refuse("this change to `arguments`");
    } else if (is_int(key)) {
      if (attributes != at(array).element_attributes) refuse("an array element with attributes of its own");
      if (!fits_array(as_int(key) + 1LL)) return;
      if (as_int(key) >= slot_count(array)) resize_slots(array, as_int(key) + 1);
      slot(array, as_int(key)) = content;
    } else if (const value length = to_number(content); !is_finite(length) || whole_part(length) != length ||
                                                        as_double(length) < 0 || as_double(length) >= 0x1p32) {
      throw_error(table_id::range_error, on_v8, "Invalid array length");
    } else if (!at(array).is_extensible) {
      refuse("changing the length of a sealed array");
    } else if (fits_array(static_cast<long long>(as_double(length)))) {
      spend(to_int32(length) > slot_count(array) ? to_int32(length) - slot_count(array) : 0);
      resize_slots(array, to_int32(length));
    }
  }

  constexpr void make_lazy_properties(value function) {
    at(function).has_lazy_properties = false;
    if (at(function).is != object_kind::closure) {
      const bool settles_promise =
          is_builtin(slot(function, 0)) && table_of(slot(function, 0)).id == table_id::promise_steps;
      store(function, names::length, unmodelled("the length of this function"), configurable);
      store(function, names::name, settles_promise ? empty_string : unmodelled("the name of this function"),
            configurable);
      return;
    }
    const function_code& code = code_of(function);
    store(function, names::length, integer(code.length), configurable);
    store(function, names::name, code.name, configurable);
    if ((code.traits & is_generator) != 0) {
      const table_id parent =
          (code.traits & is_async) != 0 ? table_id::async_generator_prototype : table_id::generator_prototype;
      store(function, names::prototype, new_object(object_kind::plain, builtin(parent)), writable);
    } else if (is_constructor(function)) {
      const value prototype = new_object();
      store(prototype, names::constructor, function, hidden);
      store(function, names::prototype, prototype, (code.traits & is_class) != 0 ? 0 : writable);
    }
  }

  /// Shell's sort: short, and quick on keys that are already in order.
  static constexpr void sort_indexes(buffer<value>& keys) {
    for (int gap = keys.size / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11)
      for (int i = gap; i < keys.size; ++i) {
        const value moved = keys[i];
        int place = i;
        for (; place >= gap && keys[place - gap] > moved; place -= gap) keys[place] = keys[place - gap];
        keys[place] = moved;
      }
  }
};

} // namespace ctloop::detail::js

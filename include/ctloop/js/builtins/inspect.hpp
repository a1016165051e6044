// Node's `util.inspect` with its default options, for each version. It never runs a script's code.
#pragma once
#include <ctloop/js/builtins/inspect_layout.hpp>
#include <ctloop/js/builtins/inspect_names.hpp>

namespace ctloop::detail::js {

class inspector {
public:
  constexpr explicit inspector(machine& running, int depth = 2) : vm(running), deepest(depth) {}

  constexpr void show(text_builder& out, value v) {
    if (!afford(vm, is_object(v) ? 200 : 10)) return;
    if (!is_object(v)) return inspect_primitive(vm, out, v, indentation);
    if (position_in(open, v) == none) return can_inspect(vm, v) ? show_object(out, v) : void();
    if (!vm.runs_on(inspect_rule::numbers_cycles)) return void(out.add("[Circular]"));
    if (position_in(cyclic, v) == none) cyclic.push(v);
    out.add("[Circular *").add_integer(position_in(cyclic, v) + 1).add("]");
  }

private:
  machine& vm;
  int deepest;
  bool is_modern = vm.runs_on(inspect_rule::modern_layout);
  int indentation = 0;
  int latest_level = 0; ///< Of the object opened last.
  buffer<value> open;
  buffer<value> cyclic;

  static constexpr int position_in(const buffer<value>& list, value v) {
    for (int i = 0; i < list.size; ++i)
      if (list[i] == v) return i;
    return none;
  }

  static constexpr bool is_sized(object_kind is) { return is == object_kind::map || is == object_kind::set; }
  static constexpr bool is_collection_iterator(object_kind is) {
    return is == object_kind::map_iterator || is == object_kind::set_iterator;
  }

  constexpr void show_object(text_builder& out, value v) {
    const object_kind is = vm.is_callable(v) ? object_kind::closure : vm.at(v).is;
    const value name = is == object_kind::closure ? function_type_name(vm, v) : constructor_name(vm, v);
    const buffer<value> keys = shown_keys(v, is);
    if (vm.failed()) return;
    inspected_object shown;
    write_opening(shown, v, is, name);
    if (keys.size == 0 && !has_contents(v, is))
      return void(is == object_kind::closure ? out.add(shown.base.view())
                                             : out.add(shown.opening.view()).add(shown.closing));
    if (open.size > deepest) return show_name_only(out, v, name);

    const int level = latest_level = open.push(v);
    list_contents(shown, v, is);
    for (int i = 0; i < keys.size && !vm.failed(); ++i) show_property(shown.new_entry(), v, keys[i]);
    open.pop();
    if (!vm.fits_string(out.size + shown.total_length()) || !afford(vm, shown.total_length())) return;
    if (!is_modern) return lay_out_old(shown, indentation, out);

    if (const int number = position_in(cyclic, v) + 1; number > 0) {
      text_builder marked;
      marked.add("<ref *").add_integer(number).add(shown.base.size > 0 ? "> " : ">").add(shown.base.view());
      shown.base.swap(marked);
    }
    const bool has_grid = is == object_kind::array && shown.entries.size > 6 &&
                          arrange_in_columns(vm, shown.entries, holds_numbers(v, shown.entries.size), indentation);
    lay_out(vm, shown, !has_grid && latest_level - level < 3, indentation, out);
  }

  constexpr buffer<value> shown_keys(value v, object_kind is) {
    if (is_builtin(v)) return {};
    if (is != object_kind::array) return vm.own_keys(v, with_symbols);
    buffer<value> keys;
    for (const kind wanted : {kind::string, kind::symbol})
      for (int i = vm.at(v).first_property; i != none && afford(vm, 2); i = vm.properties[i].next)
        if (kind_of(vm.properties[i].key) == wanted && (vm.properties[i].attributes & enumerable) != 0)
          keys.push(vm.properties[i].key);
    return keys;
  }

  constexpr bool has_contents(value v, object_kind is) {
    if (is == object_kind::array) return vm.slot_count(v) > 0;
    if (is_sized(is)) return vm.slot(v, collection_slot::size) != integer(0);
    return is == object_kind::promise || is_weak(is) || is_collection_iterator(is);
  }

  constexpr void write_opening(inspected_object& shown, value v, object_kind is, value name) {
    text_builder& opening = shown.opening;
    const bool is_usual = name != null && vm.view(name).equals(is == object_kind::array ? "Array" : "Object");
    if (is == object_kind::closure) {
      append_function_name(vm, shown.base, v);
    } else if (is == object_kind::array) {
      if (!is_usual) append_prefix(vm, opening, v, name, is_modern ? vm.slot_count(v) : none);
      shown.closing = "]";
    } else if (is_collection_iterator(is)) {
      opening.add(is == object_kind::map_iterator ? "[Map Iterator]" : "[Set Iterator]");
    } else if (is_usual && (is == object_kind::promise || is_sized(is) || is_weak(is))) {
      vm.refuse("showing this kind of object");
    } else if (is == object_kind::arguments && is_usual) {
      opening.add("[Arguments]");
    } else if (!is_usual || is != object_kind::plain) {
      const bool has_size = is_sized(is) && vm.runs_on(inspect_rule::shows_collection_size);
      append_prefix(vm, opening, v, name, has_size ? as_int(vm.slot(v, collection_slot::size)) : none);
    }
    opening.add(opening.size > 0 ? " " : "").add(is == object_kind::array ? "[" : "{");
  }

  constexpr void show_name_only(text_builder& out, value v, value name) {
    if (name == null) return is_modern ? append_prefix(vm, out, v, name) : void(out.add("[Object]"));
    if (is_modern)
      append_prefix(vm, out.add("["), v, name);
    else
      out.add("[").add(vm.view(name));
    out.add("]");
  }

  constexpr void show_nested(text_builder& out, value v, int step = 2) {
    indentation += step;
    show(out, v);
    indentation -= step;
  }

  constexpr void show_property(text_builder& out, value v, value key) {
    inspect_key(vm, out, key);
    const property found = vm.own_property(v, key);
    if ((found.attributes & is_accessor) != 0) {
      const bool sets = vm.setter_of(found) != undefined;
      out.add(vm.getter_of(found) != undefined ? sets ? ": [Getter/Setter]" : ": [Getter]"
              : sets                           ? ": [Setter]"
                                               : ": undefined");
      return;
    }
    const int step = is_modern || vm.is(v, object_kind::array) ? 2 : 3;
    text_builder content;
    show_nested(content, found.content, step);
    const bool starts_line = step == 3 && content.size > old_inspect_line_width;
    append_repeated(out.add(starts_line ? ":\n" : ":"), u' ', starts_line ? indentation + step : 1);
    out.add(content.view());
  }

  constexpr void list_contents(inspected_object& shown, value v, object_kind is) {
    if (is == object_kind::array) {
      list_elements(shown, v);
    } else if (is_sized(is) || is_collection_iterator(is)) {
      list_entries(shown, v, is);
    } else if (is_weak(is)) {
      shown.new_entry().add(vm.runs_on(inspect_rule::marks_unknown_with_angles) ? "<items unknown>"
                                                                                : "[items unknown]");
    } else if (is == object_kind::promise) {
      const promise_state state = vm.state_of_promise(v);
      if (state == promise_state::pending) return void(shown.new_entry().add("<pending>"));
      show_nested(shown.new_entry().add(state == promise_state::rejected ? "<rejected> " : ""),
                  vm.result_of_promise(v));
    }
  }

  constexpr void list_elements(inspected_object& shown, value array) {
    const int length = vm.slot_count(array);
    int index = 0;
    while (index < length && shown.entries.size < most_entries_shown && !vm.failed()) {
      const int start = index;
      while (index < length && vm.slot(array, index) == hole && afford(vm, 2)) ++index;
      if (index == start)
        show_nested(shown.new_entry(), vm.slot(array, index++));
      else
        shown.new_entry().add("<").add_integer(index - start).add(index - start > 1 ? " empty items>" : " empty item>");
    }
    if (index < length)
      shown.new_entry().add("... ").add_integer(length - index).add(length - index > 1 ? " more items" : " more item");
  }

  constexpr iterated yields_of(value iterator) {
    return static_cast<iterated>(as_int(vm.slot(iterator, iterator_slot::yields)));
  }

  constexpr void list_entries(inspected_object& shown, value v, object_kind is) {
    const value entries = is_sized(is) ? vm.slot(v, collection_slot::entries) : vm.slot(v, iterator_slot::source);
    int entry = entries == undefined
                    ? none
                    : next_entry(vm, entries, is_sized(is) ? none : as_int(vm.slot(v, iterator_slot::position)));
    if (!is_sized(is) && (entry == none || yields_of(v) == iterated::entries)) vm.refuse("showing this iterator");
    for (; entry != none && !vm.failed(); entry = next_entry(vm, entries, entry)) {
      if (shown.entries.size == most_entries_shown) vm.refuse("showing a Map or Set of over 100 entries");
      const stored_property pair = vm.properties[entry];
      text_builder& out = shown.new_entry();
      show_nested(out, is_sized(is) || yields_of(v) == iterated::keys ? pair.key : pair.content);
      if (is == object_kind::map) show_nested(out.add(" => "), pair.content);
    }
  }

  constexpr bool holds_numbers(value array, int count) {
    for (int i = 0; i < count; ++i)
      if (i >= vm.slot_count(array) || !(is_number(vm.slot(array, i)) || is_clock(vm.slot(array, i)))) return false;
    return true;
  }
};

} // namespace ctloop::detail::js

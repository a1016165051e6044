// The properties of built-ins: what a script has changed, or else what the static tables say.
#pragma once
#include <ctloop/js/runtime/realm.hpp>

namespace ctloop::detail::js {

struct property {
  /// `hole` if there is no such property. For an accessor: a built-in function, or a record of getter and setter.
  value content;
  unsigned char attributes;
};

inline constexpr property no_property{hole, 0};

class builtin_properties : public realm {
public:
  /// Maps each built-in that has state to the object that holds it. It is the first object of every run.
  static constexpr value overlays = make_value(kind::object, 0);

  constexpr builtin_properties(const program& compiled, const catalogue& tables, host& driver)
      : realm(compiled, tables, driver) {
    new_record();
  }

  /// The object that holds a built-in's changed properties. Its slots are free for the built-in's own state.
  constexpr value state_of(value object) {
    if (const int found = find_stored(overlays, object); found != none) return properties[found].content;
    const value overlay = new_record();
    store(overlays, object, overlay);
    return overlay;
  }
  constexpr value state_of(table_id id) { return state_of(builtin(id)); }

  /// That object, or `hole` if the built-in is untouched.
  [[nodiscard]] constexpr value overlay_of(value object) const {
    const int found = find_stored(overlays, object);
    return found == none ? hole : properties.items[found].content;
  }

protected:
  constexpr property builtin_property(value object, value key) {
    if (const value overlay = objects.items[0].property_count == 0 ? hole : overlay_of(object); overlay != hole)
      if (const int found = find_stored(overlay, key); found != none)
        return {properties.items[found].content, properties.items[found].attributes};

    const bool is_literal = is_string(key) && static_cast<int>(key) < script.strings.entries.size;
    if (!is_literal) return table_property(object, key);
    const word question = static_cast<word>(static_cast<int>(object)) << 32 | static_cast<int>(key);
    answer& remembered = answers[question % answer_count];
    if (remembered.question == question) return {remembered.content, remembered.attributes};
    engine_mattered = false;
    const property found = table_property(object, key);
    // A string made just now, or the choice of an engine, would not survive the loading of another state.
    if (!is_string(found.content) && kind_of(found.content) != kind::unmodelled && !engine_mattered)
      remembered = {question, found.content, found.attributes};
    return found;
  }

private:
  struct answer {
    word question;
    value content;
    unsigned char attributes;
  };
  static constexpr int turns_to_search_a_table = 40;
  static constexpr int answer_count = 61;
  answer answers[answer_count]{}; ///< Recent look-ups in the tables. It is no part of the state.

  constexpr property table_property(value object, value key) {
    const bool is_function = is_callable(object);
    if (is_function && key == names::length)
      return {is_row(object) ? member_of(object).content : integer(table_of(object).length), configurable};
    if (key == names::name && object == builtin(table_id::function_prototype)) return {empty_string, configurable};
    if (is_function && key == names::name)
      return {string(is_row(object) ? member_of(object).name : table_of(object).name), configurable};
    if (is_row(object)) return no_property;

    spend(turns_to_search_a_table);
    text_builder bracketed;
    if (is_symbol(key) && index_of(key) < symbols::count)
      bracketed.add("[").add(symbols::descriptions[index_of(key)]).add("]");
    else if (!is_string(key) || key == empty_string || view(key)[0] == '[')
      return no_property;
    const utf16_view name = is_symbol(key) ? bracketed.view() : view(key);
    const char16_t initial = name[0];

    const int first = index_of(object) >> 8;
    for (int id = first; id != 0; id = static_cast<int>(builtins.tables[id]->continued_in)) {
      const member* const rows = builtins.tables[id]->members.rows;
      for (int row = 0, count = builtins.tables[id]->members.size; row < count; ++row)
        if (static_cast<unsigned char>(rows[row].name[0]) == initial && name.equals(rows[row].name) &&
            runs_on(builtins.tables[id]->engines & rows[row].engines))
          return property_of(rows[row], builtin(static_cast<table_id>(id), row));
    }
    for (int id = first; id != 0; id = static_cast<int>(builtins.tables[id]->continued_in)) {
      const table& part = *builtins.tables[id];
      if ((part.engines & engines) == 0 || !((part.refuses_other_names && is_string(key)) ||
                                             is_listed(name, part.unmodelled) || part.is_real(name, engines)))
        continue;
      if (object == builtin(table_id::global)) return {unmodelled(key), hidden};
      return {is_symbol(key) ? unmodelled(table_of(object).name, name) : unmodelled(table_of(object).name, ".", key),
              hidden};
    }
    return no_property;
  }

  constexpr property property_of(const member& row, value function) {
    switch (row.is) {
    case member_kind::method: return {function, hidden};
    case member_kind::getter:
    case member_kind::accessor: return {function, is_accessor | configurable};
    case member_kind::constant: return {row.content, 0};
    case member_kind::text: return {string(row.text), row.name[0] == '[' ? configurable : hidden};
    case member_kind::link: break;
    }
    return {row.content, hidden};
  }
};

} // namespace ctloop::detail::js

// Where a script's strings and objects are stored. It knows nothing of prototypes, getters or built-ins.
#pragma once
#include <ctloop/js/runtime/builtin.hpp>
#include <ctloop/js/text/string_pool.hpp>

namespace ctloop::detail::js {

/// What an object's slots hold.
enum class object_kind : unsigned char {
  plain,
  array,     ///< Its elements; a gap is `hole`.
  arguments, ///< The same.
  error,
  promise,
  generator,
  async_generator,
  coroutine,        ///< See `coroutine_slot`.
  module_namespace, ///< Its prototype is the module.
  internal,         ///< Never seen by a script: a record or a list of the implementation's.

  // builtins/
  map, ///< See `collection_slot`, for these four.
  set,
  weak_map,
  weak_set,
  array_iterator, ///< See `iterator_slot`, for these four.
  string_iterator,
  map_iterator,
  set_iterator,

  // hosts/
  host_object,

  // The kinds from here on are functions.
  closure,        ///< See `closure_slot`.
  native_closure, ///< A built-in function, then what it closes over.
  bound_function, ///< The target, `this`, then the leading arguments.
};

struct object {
  object_kind is;
  bool is_extensible;
  bool has_lazy_properties;         ///< A function's `length`, `name` and `prototype` are yet to be made.
  unsigned char element_attributes; ///< Of all an array's elements.
  value prototype;
  int first_property; ///< In order of creation.
  int last_property;
  int property_count; ///< Removed ones too.
  int start;          ///< The slots are `cells[start]` onwards.
  int size;
  int capacity;

  constexpr void archive(archiver auto& io) {
    io(is, is_extensible, has_lazy_properties, element_attributes, prototype, first_property, last_property,
       property_count, start, size, capacity);
  }
};

/// Any value can be a key here, so an internal object also serves as the ordered hash table of a Map.
struct stored_property {
  value key; ///< `hole` once removed. `next` still leads on, so an iteration in progress survives.
  value content;
  unsigned char attributes;
  int owner;
  int previous;
  int next;

  constexpr void archive(archiver auto& io) { io(key, content, attributes, owner, previous, next); }
};

/// Borrowed values: a braced list, or a run of the stack or of an object's slots.
struct value_list {
  const value* items = nullptr;
  int size = 0;
};

class heap {
public:
  buffer<object> objects;
  buffer<stored_property> properties;
  buffer<value> cells; ///< Slots, captured variables and symbols' descriptions.
  long long steps = 0; ///< Turns of built-in loops that the interpreter has yet to charge as fuel.

  constexpr explicit heap(const string_pool& program_strings) : literals(&program_strings) {}

  // Strings

  [[nodiscard]] constexpr utf16_view view(value string) const {
    const int id = static_cast<int>(string);
    return id < literals->entries.size ? literals->view(id) : strings.view(id - literals->entries.size);
  }
  constexpr value string(utf16_view text) { return intern(text, {}, hash_of(text)); }
  constexpr value string(const char* utf8) { return string(text_builder{}.add(utf8).view()); }
  constexpr value concatenate(value head, utf16_view tail) {
    return tail.size == 0 ? head : intern(view(head), tail, hash_of(tail, entry_of(head).hash), head);
  }
  constexpr value concatenate(value head, value tail) {
    if (view(tail).size < string_pool::long_string || view(tail).size <= view(head).size)
      return concatenate(head, view(tail));
    return intern(view(head), view(tail), hash_of_both(entry_of(head).hash, entry_of(tail).hash, view(tail).size), tail,
                  true);
  }

  /// `description` is a string or undefined.
  constexpr value new_symbol(value description) {
    return make_value(kind::symbol, symbols::count + cells.push(description));
  }
  constexpr value description_of(value symbol) {
    const int id = index_of(symbol);
    return id < symbols::count ? string(symbols::descriptions[id]) : cells[id - symbols::count];
  }

  // Objects and their slots. A reference lasts until the next allocation.

  template <class... Slots>
    requires(std::is_same_v<Slots, value> && ...)
  constexpr value new_object(object_kind is, value prototype, Slots... slots) {
    constexpr int count = sizeof...(Slots);
    if (cells.size + count > cells.capacity) cells.reserve(cells.size + count);
    const int id = objects.push(
        {is, true, is >= object_kind::closure, ordinary, prototype, none, none, 0, cells.size, count, count});
    ((cells.items[cells.size++] = slots), ...);
    return value{static_cast<word>(kind::object) << 32 | id};
  }
  constexpr value new_object() { return new_object(object_kind::plain, builtin(table_id::object_prototype)); }
  constexpr value new_array(auto... elements) {
    return new_object(object_kind::array, builtin(table_id::array_prototype), elements...);
  }
  constexpr value new_record(auto... slots) { return new_object(object_kind::internal, null, slots...); }
  /// A function that runs the built-in `function`, which reads the rest back as `call.captured(i)`.
  constexpr value new_native_closure(value function, auto... captured) {
    return new_object(object_kind::native_closure, builtin(table_id::function_prototype), function, captured...);
  }

  constexpr object& at(value v) { return objects.items[static_cast<int>(v)]; }
  [[nodiscard]] constexpr bool is(value v, object_kind wanted) const {
    return static_cast<word>(v) >> 32 == static_cast<word>(kind::object) &&
           objects.items[static_cast<int>(v)].is == wanted;
  }
  [[nodiscard]] constexpr int slot_count(value v) const { return objects.items[static_cast<int>(v)].size; }
  constexpr value& slot(value v, auto index) {
    return cells.items[objects.items[static_cast<int>(v)].start + static_cast<int>(index)];
  }

  constexpr void push_slot(value v, value added) {
    object& owner = objects.items[static_cast<int>(v)];
    if (owner.size == owner.capacity) make_room(owner, owner.size + 1);
    cells.items[owner.start + owner.size++] = added;
  }
  constexpr void resize_slots(value v, int size, value filler = hole) {
    object& owner = at(v);
    if (size > owner.capacity) make_room(owner, size);
    for (int i = owner.size; i < size; ++i) cells.items[owner.start + i] = filler;
    owner.size = size;
  }
  /// Removes the first slot, in constant time.
  constexpr value shift_slot(value v) {
    object& owner = at(v);
    --owner.size;
    --owner.capacity;
    const value first = cells.items[owner.start];
    cells.items[owner.start++] = make_value(kind::vacancy, index_of(v));
    return first;
  }

  /// Adds a first slot, in constant time on average.
  constexpr void unshift_slot(value v, value added) {
    object& owner = at(v);
    if (const value vacant = make_value(kind::vacancy, index_of(v));
        owner.start == 0 || cells[owner.start - 1] != vacant) {
      cells.resize(cells.size + owner.size + 1, vacant);
      move_slots(owner, 2 * owner.size);
    }
    ++owner.size;
    ++owner.capacity;
    cells[--owner.start] = added;
  }

  // Stored properties

  /// The index in `properties`, or `none`.
  [[nodiscard]] constexpr int find_stored(value v, value key) const {
    const int id = static_cast<int>(v);
    if (objects.items[id].property_count > scanned_properties) return find_in_index(id, key);
    int found = objects.items[id].first_property;
    while (found != none && properties.items[found].key != key) found = properties.items[found].next;
    return found;
  }

  /// Adds or overwrites, with no checks.
  constexpr void store(value v, value key, value content, unsigned char attributes = ordinary) {
    const int id = static_cast<int>(v);
    if (const int found = find_stored(v, key); found != none) {
      properties.items[found].content = content;
      properties.items[found].attributes = attributes;
      return;
    }
    object& owner = objects.items[id];
    const int last = owner.last_property;
    const int added = owner.last_property = properties.push({key, content, attributes, id, last, none});
    (last == none ? owner.first_property : properties.items[last].next) = added;
    if (last != none && properties.items[last].key == hole) unlink(last);
    if (++owner.property_count <= scanned_properties) return;
    for (int i = owner.property_count == scanned_properties + 1 ? owner.first_property : added; i != none;
         i = properties.items[i].next)
      add_to_index(i);
  }

  /// The last one stays in its list until another follows, so that an iteration which has come to it goes on there.
  constexpr void remove_stored(int property) {
    properties[property].key = properties[property].content = hole;
    if (properties[property].next != none) unlink(property);
  }

  [[nodiscard]] constexpr long long bytes_used() const {
    return 40LL * objects.size + 32LL * properties.size + 8LL * cells.size + 4LL * index.size +
           2LL * strings.units.size + 28LL * strings.entries.size;
  }

  constexpr void archive(archiver auto& io) {
    io(indexed_count);
    io.each(objects);
    io.each(properties);
    io.each(cells);
    io.each(index);
    strings.archive(io);
  }

private:
  /// An object with more properties than this has them in `index`.
  static constexpr int scanned_properties = 12;

  const string_pool* literals;
  string_pool strings;
  buffer<int> index; ///< An open hash table of properties, by owner and key.
  int indexed_count = 0;

  [[nodiscard]] constexpr const string_pool::entry& entry_of(value string) const {
    const int own = static_cast<int>(string) - literals->entries.size;
    return own < 0 ? literals->entries.items[static_cast<int>(string)] : strings.entries.items[own];
  }

  /// `grown` is the string that is one of the parts, if its text may be shared.
  constexpr value intern(utf16_view head, utf16_view tail, unsigned hash, value grown = empty_string,
                         bool is_tail = false) {
    if (const int id = literals->find(head, tail, hash, steps); id != none) return make_value(kind::string, id);
    int id = strings.find(head, tail, hash, steps);
    if (const int own = static_cast<int>(grown) - literals->entries.size; id == none && own >= 0)
      id = is_tail ? strings.extend(own, head, {}, hash) : strings.extend(own, {}, tail, hash);
    if (id == none) {
      id = strings.add(head, tail, hash);
      steps += (head.size + tail.size) / 2;
    }
    return make_value(kind::string, literals->entries.size + id);
  }

  constexpr void make_room(object& owner, int wanted) {
    if (owner.start + owner.capacity == cells.size) {
      owner.capacity = wanted;
      cells.resize(owner.start + wanted, undefined);
      return;
    }
    move_slots(owner, wanted < 2 * owner.size ? 2 * owner.size : wanted);
  }

  constexpr void move_slots(object& owner, int capacity) {
    const int start = cells.size;
    owner.capacity = capacity;
    cells.resize(start + owner.capacity, undefined);
    for (int i = 0; i < owner.size; ++i) cells.items[start + i] = cells.items[owner.start + i];
    owner.start = start;
  }

  constexpr void unlink(int property) {
    const stored_property& gone = properties[property];
    (gone.previous == none ? objects[gone.owner].first_property : properties[gone.previous].next) = gone.next;
    properties[gone.next].previous = gone.previous;
  }

  [[nodiscard]] constexpr int first_place(int owner, value key) const {
    fingerprint hash;
    hash.add(owner);
    hash.add(static_cast<word>(key));
    return static_cast<int>(hash.value % static_cast<unsigned>(index.size));
  }

  [[nodiscard]] constexpr int find_in_index(int owner, value key) const {
    int place = first_place(owner, key);
    while (index[place] != none && (properties[index[place]].key != key || properties[index[place]].owner != owner))
      place = (place + 1) % index.size;
    return index[place];
  }

  constexpr void add_to_index(int property) {
    if (2 * ++indexed_count > index.size) {
      buffer<int> old;
      old.swap(index);
      index.resize(2 * old.size + 61, none);
      for (const int kept : old)
        if (kept != none) place_in_index(kept);
    }
    place_in_index(property);
  }

  constexpr void place_in_index(int property) {
    if (properties[property].key == hole) return;
    int place = first_place(properties[property].owner, properties[property].key);
    while (index[place] != none && properties[index[place]].key != hole) place = (place + 1) % index.size;
    index[place] = property;
  }
};

} // namespace ctloop::detail::js

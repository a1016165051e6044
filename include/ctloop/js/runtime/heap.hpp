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
  int next;

  constexpr void archive(archiver auto& io) { io(key, content, attributes, owner, next); }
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

  constexpr explicit heap(const string_pool& program_strings) : literals(&program_strings) {}

  // Strings

  [[nodiscard]] constexpr utf16_view view(value string) const {
    const int id = static_cast<int>(string);
    return id < literals->entries.size ? literals->view(id) : strings.view(id - literals->entries.size);
  }
  constexpr value string(utf16_view text) { return intern(text, {}, hash_of(text), none); }
  constexpr value string(const char* utf8) { return string(text_builder{}.add(utf8).view()); }
  constexpr value concatenate(value head, utf16_view tail) {
    if (tail.size == 0) return head;
    const int own = index_of(head) - literals->entries.size;
    const unsigned hash = (own < 0 ? literals->entries[index_of(head)] : strings.entries[own]).hash;
    return intern(view(head), tail, hash_of(tail, hash),
                  own >= 0 && strings.entries[own].spare >= tail.size ? own : none);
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
    return cells.items[owner.start++];
  }

  // Stored properties

  /// The index in `properties`, or `none`.
  [[nodiscard]] constexpr int find_stored(value v, value key) const {
    const int id = static_cast<int>(v);
    if (objects.items[id].property_count > scanned_properties) return index.items[probe(id, key)];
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
    const int added = properties.push({key, content, attributes, id, none});
    object& owner = objects.items[id];
    (owner.last_property == none ? owner.first_property : properties.items[owner.last_property].next) = added;
    owner.last_property = added;
    if (++owner.property_count <= scanned_properties) return;
    for (int i = owner.property_count == scanned_properties + 1 ? owner.first_property : added; i != none;
         i = properties.items[i].next)
      add_to_index(i);
  }

  constexpr void remove_stored(int property) {
    properties[property].key = properties[property].content = hole;
    object& owner = objects[properties[property].owner];
    while (owner.first_property != owner.last_property && properties[owner.first_property].key == hole)
      owner.first_property = properties[owner.first_property].next;
  }

  [[nodiscard]] constexpr long long bytes_used() const {
    return 40LL * objects.size + 32LL * properties.size + 8LL * cells.size + 4LL * index.size +
           2LL * strings.units.size + 24LL * strings.entries.size;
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

  constexpr value intern(utf16_view head, utf16_view tail, unsigned hash, int extendable) {
    if (const int id = literals->find(head, tail, hash); id != none) return make_value(kind::string, id);
    int id = strings.find(head, tail, hash);
    if (id == none) id = extendable == none ? strings.add(head, tail, hash) : strings.extend(extendable, tail, hash);
    return make_value(kind::string, literals->entries.size + id);
  }

  constexpr void make_room(object& owner, int wanted) {
    if (owner.start + owner.capacity == cells.size) {
      owner.capacity = wanted;
      cells.resize(owner.start + wanted, undefined);
      return;
    }
    const int start = cells.size;
    owner.capacity = wanted < 2 * owner.size ? 2 * owner.size : wanted;
    cells.resize(start + owner.capacity, undefined);
    for (int i = 0; i < owner.size; ++i) cells.items[start + i] = cells.items[owner.start + i];
    owner.start = start;
  }

  /// The place in `index` that holds this property, or the free one where it belongs.
  [[nodiscard]] constexpr int probe(int owner, value key) const {
    fingerprint hash;
    hash.add(owner);
    hash.add(static_cast<word>(key));
    int place = static_cast<int>(hash.value % static_cast<unsigned>(index.size));
    while (index[place] != none && (properties[index[place]].key != key || properties[index[place]].owner != owner))
      place = (place + 1) % index.size;
    return place;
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
    if (properties[property].key != hole) index[probe(properties[property].owner, properties[property].key)] = property;
  }
};

} // namespace ctloop::detail::js

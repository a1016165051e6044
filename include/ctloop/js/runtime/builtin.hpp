// Built-in objects and functions are rows of static tables. They are no part of a run's state until a script
// changes them, so a script pays nothing for the ones it leaves alone.
//
//   inline constexpr member math_members[] = {method("floor", math_floor, 1), constant("PI", number(3.14...))};
//   inline constexpr table math_table{.id = table_id::math, .name = "Math", .members = math_members,
//                                     .unmodelled = "acos asin atan"};
#pragma once
#include <ctloop/js/engines.hpp>
#include <ctloop/js/runtime/table_id.hpp>
#include <ctloop/js/runtime/value.hpp>
#include <ctloop/js/text/text.hpp>

namespace ctloop::detail::js {

class native_call;
using native = value (*)(native_call&);

/// What a property allows.
enum attribute : unsigned char {
  writable = 1,
  enumerable = 2,
  configurable = 4,
  is_accessor = 8,
  hidden = writable | configurable, ///< As a method is.
  ordinary = writable | enumerable | configurable,
};

enum class member_kind : unsigned char { method, getter, accessor, constant, text, link };

/// One property of a built-in object. Make it with the functions below.
struct member {
  member_kind is;
  const char* name; ///< For a symbol key, its description in brackets: "[Symbol.iterator]".
  native function = nullptr;
  value content = undefined; ///< A method's `length`, or the constant.
  const char* text = "";
  engine_set engines = everywhere;
  int variant = 0;

  /// On the other engines the property really is missing.
  [[nodiscard]] constexpr member only(engine_set where) const {
    return {is, name, function, content, text, where, variant};
  }
  /// Lets one function serve several members: it reads this back as `call.variant()`.
  [[nodiscard]] constexpr member with(auto which) const {
    return {is, name, function, content, text, engines, static_cast<int>(which)};
  }
};

/// The object that a table describes.
constexpr value builtin(table_id id) { return make_value(kind::builtin, static_cast<int>(id) << 8); }
/// The function in a table's row, counting from 0.
constexpr value builtin(table_id id, auto row) {
  return make_value(kind::builtin, static_cast<int>(id) << 8 | (static_cast<int>(row) + 1));
}

constexpr member method(const char* name, native function, int length = 0) {
  return {member_kind::method, name, function, value{length}};
}
constexpr member getter(const char* name, native function) { return {member_kind::getter, name, function}; }
/// The function gets no argument for a read, and one for a write.
constexpr member accessor(const char* name, native function) { return {member_kind::accessor, name, function}; }
/// Read-only, like `Math.PI` or `Array.prototype`.
constexpr member constant(const char* name, value content) { return {member_kind::constant, name, nullptr, content}; }
constexpr member text_member(const char* name, const char* text) {
  return {member_kind::text, name, nullptr, undefined, text};
}
/// A writable property that holds another built-in, like the global `Math` or a `constructor`.
constexpr member link_to(const char* name, value target) { return {member_kind::link, name, nullptr, target}; }
constexpr member link_to(const char* name, table_id target) { return link_to(name, builtin(target)); }

struct member_list {
  const member* rows = nullptr;
  int size = 0;

  constexpr member_list() = default;
  template <int Size>
    requires(Size < 255)
  constexpr member_list(const member (&all)[Size]) : rows(all), size(Size) {} // NOLINT(*-explicit-*)
};

enum class callable : unsigned char { no, as_function, as_constructor, as_both };

constexpr bool lists_nothing(utf16_view /*name*/, engine_set /*engines*/) { return false; }

struct table {
  table_id id = table_id::nothing;
  const char* name = ""; ///< As a refusal shows it, such as "Array.prototype". A function's `name` too.
  member_list members{};
  /// The real properties that we do not model, separated by spaces. Any use of one is a refusal.
  const char* unmodelled = "";
  /// `nothing` is null. A function that leaves this alone gets Function.prototype.
  table_id prototype = table_id::object_prototype;
  callable calls = callable::no;
  native function = nullptr;
  int length = 0;
  /// More properties of the same object, from another file.
  table_id continued_in = table_id::nothing;
  /// On other engines, look-ups skip this table and go on to `continued_in`.
  engine_set engines = everywhere;
  /// For an object with too many real properties to list: any name that is not a member is a refusal.
  bool refuses_other_names = false;
  /// In place of `unmodelled`, for a list that is too long to scan.
  bool (*is_real)(utf16_view name, engine_set engines) = lists_nothing;
};

/// All tables by their id: `catalogue{}.add(language_tables).add(builtin_tables)`.
struct catalogue {
  static constexpr table empty{};
  const table* tables[static_cast<int>(table_id::count)]{};

  constexpr catalogue() {
    for (const table*& slot : tables) slot = &empty;
  }
  template <int Size> constexpr catalogue& add(const table* const (&more)[Size]) {
    for (const table* one : more) tables[static_cast<int>(one->id)] = one;
    return *this;
  }
};

/// The rows of `table_id::host_hooks`: native functions that the interpreter calls.
enum class host_hook : unsigned char {
  /// (): runs before the script. For CommonJS it defines `require` and the like with `define_module_variable`. It
  /// returns the script's top-level `this`.
  start,
  /// (specifier): the object that an `import` declaration reads its names from. A default import gets it whole.
  import_module,
  /// (left, right, operator): a binary operator met a clock value. The operator is an `op`; both sides are primitive.
  clock_operator,
  /// (unchanged): a loop is about to go round again, and `machine::clock_was_read` was set during the pass.
  /// `unchanged` says that the pass left all as the previous one did. A second argument says the same, but takes any
  /// two clock values for equal.
  clock_loop,
  /// (value, direction): rounds a clock value down for -1, to the nearest for 0, and up for 1.
  clock_rounding,
};

} // namespace ctloop::detail::js

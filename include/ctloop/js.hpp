// JavaScript text as a scenario. See docs/javascript.md for the language, and docs/javascript-hosts.md for the rest.
#pragma once
#include <ctloop/ctloop.hpp>
#include <ctloop/js/builtins/tables.hpp>
#include <ctloop/js/compile/compile.hpp>
#include <ctloop/js/hosts/tables.hpp>
#include <ctloop/js/interpreter/guest.hpp>
#include <ctloop/js/language/tables.hpp>

namespace ctloop {
namespace detail::js {

inline constexpr catalogue all_builtins = catalogue{}.add(language_tables).add(builtin_tables).add(host_tables);

} // namespace detail::js

/// Compiled JavaScript, which `analyse`, `replay` and `examine` take. If the source was not valid, they refuse it.
using js_program = detail::js::runnable_program<detail::js::all_builtins>;

/// A classic script (in Node, a CommonJS file), unless the source has module syntax or `is_module` is set.
constexpr js_program compile_js(text_view source, bool is_module = false) {
  js_program compiled{detail::js::compile(source, is_module ? detail::entry_kind::module : detail::entry_kind::script)};
  if (compiled.has_module_syntax && !is_module) return compile_js(source, true);
  return compiled;
}

namespace detail::js {

/// A program as plain words, which can outlive the evaluation that compiled it. If `size` is past the capacity, it
/// holds nothing else.
template <int Capacity> struct frozen_program {
  static constexpr int capacity = Capacity;

  int size = 0;
  bool has_module_syntax = false;
  word words[static_cast<unsigned>(Capacity)]{};

  constexpr frozen_program(text_view source, entry_kind kind) {
    program compiled = compile(source, kind);
    saver saved;
    compiled.archive(saved);
    size = saved.words.size;
    has_module_syntax = compiled.has_module_syntax;
    const word* const all = saved.words.items;
    for (int i = 0, count = size <= Capacity ? size : 0; i < count; ++i) words[i] = all[i];
  }
};

/// The capacity is a guess that is nearly always enough, since to learn the size would take a compilation of its own.
template <label Source, entry_kind Kind, int Capacity = 3 * Source.length + 500>
inline constexpr frozen_program<Capacity> frozen{Source.view(), Kind};

template <label Source, entry_kind Kind> constexpr const word* words_of_program() {
  constexpr auto& first_try = frozen<Source, Kind>;
  if constexpr (first_try.has_module_syntax && Kind == entry_kind::script) {
    return words_of_program<Source, entry_kind::module>();
  } else if constexpr (first_try.size > first_try.capacity) {
    return frozen<Source, Kind, first_try.size>.words;
  } else {
    return first_try.words;
  }
}

constexpr js_program thaw(const word* words) {
  js_program thawed;
  loader io{words};
  thawed.archive(io);
  return thawed;
}

} // namespace detail::js

/// A classic script; in Node, a CommonJS file. With `import`, `export` or top-level `await` it is a module.
template <label Source> struct js {
  static constexpr text_view source = Source.view();
  static constexpr js_program make_program() {
    return detail::js::thaw(detail::js::words_of_program<Source, detail::entry_kind::script>());
  }
};

/// An ES module, whatever its syntax.
template <label Source> struct js_module {
  static constexpr text_view source = Source.view();
  static constexpr js_program make_program() {
    return detail::js::thaw(detail::js::words_of_program<Source, detail::entry_kind::module>());
  }
};

} // namespace ctloop

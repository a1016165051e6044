// A compiled script. It never changes as it runs, and is the same for every runtime.
#pragma once
#include <ctloop/js/compile/op.hpp>
#include <ctloop/js/runtime/value.hpp>
#include <ctloop/js/syntax/features.hpp>
#include <ctloop/js/text/string_pool.hpp>
#include <ctloop/support/refusal.hpp>

namespace ctloop::detail::js {

enum function_trait : unsigned short {
  is_arrow = 1,
  is_async = 2,
  is_generator = 4,
  is_strict = 8,
  is_method = 16,
  is_class = 32,
  is_derived = 64,
  keeps_arguments = 128, ///< It has a rest parameter, or uses `arguments`.
  uses_this = 256,
  aliases_arguments = 512,        ///< A real engine ties its `arguments` to its parameters.
  is_initializer = 1024,          ///< A class field's value, or a static block.
  has_parenthesis_in_head = 2048, ///< Node shows such a class as a function.
  has_spread = 4096,
};

/// A frame on the stack is the callee, `this`, the parameters, the other variables, and then operands.
struct function_code {
  int entry;
  int offset; ///< In the source.
  value name;
  int traits;
  int length;
  int parameter_count;
  int slot_count;
  int captures; ///< A list in `lists`. An item is a slot of the enclosing frame, or ~n for that one's capture n.

  constexpr void archive(archiver auto& io) {
    io(entry, offset, name, traits, length, parameter_count, slot_count, captures);
  }
};

/// What `callback::code` means. A script's function n is `first_function + n`.
namespace callback_code {
inline constexpr int promise_job = 0;
inline constexpr int native_function = 1;
inline constexpr int first_function = 2;
} // namespace callback_code

struct program {
  buffer<word> code; ///< See `encode`.
  buffer<value> constants;
  buffer<function_code> functions; ///< The script itself is the first.
  buffer<int> lists;               ///< Each list is its length, then its items. The list at 0 is empty.
  string_pool strings;
  buffer<int> line_starts; ///< An offset counts characters, not bytes.
  buffer<int> first_uses;  ///< For each `feature`, an offset or `none`.
  bool is_module = false;
  bool has_module_syntax = false; ///< It was refused as a script for something that a module may do.
  refusal refused;                ///< If set, there is nothing to run.

  [[nodiscard]] constexpr int line_of(int offset) const {
    int low = 0;
    for (int high = line_starts.size; high - low > 1;)
      (line_starts[(low + high) / 2] <= offset ? low : high) = (low + high) / 2;
    return low + 1;
  }
  [[nodiscard]] constexpr int column_of(int offset) const { return offset - line_starts[line_of(offset) - 1] + 1; }

  // For a trace, by `callback::code`.
  [[nodiscard]] constexpr int callback_count() const { return callback_code::first_function + functions.size; }
  [[nodiscard]] constexpr int line_of_callback(int callback) const {
    return callback < callback_code::first_function
               ? 0
               : line_of(functions[callback - callback_code::first_function].offset);
  }
  [[nodiscard]] constexpr buffer<char> name_of_callback(int callback) const {
    const value name =
        callback < callback_code::first_function ? undefined : functions[callback - callback_code::first_function].name;
    buffer<char> text;
    if (is_string(name)) append_utf8(text, strings.view(index_of(name)));
    return text;
  }

  constexpr void archive(archiver auto& io) {
    io(is_module, has_module_syntax);
    io.each(code);
    io.each(constants);
    io.each(functions);
    io.each(lists);
    strings.archive(io);
    io.each(line_starts);
    io.each(first_uses);
    refused.archive(io);
  }
};

} // namespace ctloop::detail::js

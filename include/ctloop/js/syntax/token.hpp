// The tokens of JavaScript.
#pragma once
#include <ctloop/js/text/text.hpp>

namespace ctloop::detail::js {

// clang-format off
enum class tok : unsigned char {
  end, integer, number, string, template_text, private_name,

  // In the order of `punctuation`.
  open_paren, open_bracket, open_brace, open_substitution, close_paren, close_bracket, close_brace,
  semicolon, comma, colon, dot, ellipsis, question, question_dot, arrow, assign, bang, tilde, plus_plus, minus_minus,
  plus, minus, star, slash, percent, star_star, shift_left, shift_right, shift_right_unsigned, ampersand, bar, caret,
  and_and, bar_bar, question_question, less, greater, at_most, at_least, equal, not_equal, identical, not_identical,
  /// `+=` and the like. Its data is the operator's token.
  compound_assign,

  // In the order of `keywords`. The first group may also be names.
  name, async, of, get, set, from, as, await, yield, let, static_,
  break_, case_, catch_, class_, const_, continue_, debugger, default_, delete_, do_, else_, enum_, export_, extends,
  false_, finally, for_, function, if_, import, in, instanceof, new_, null, return_, super, switch_, this_, throw_,
  true_, try_, typeof_, var, void_, while_, with,
};

inline constexpr const char* punctuation[] = {
    "(", "[", "{", "${", ")", "]", "}",
    ";", ",", ":", ".", "...", "?", "?.", "=>", "=", "!", "~", "++", "--",
    "+", "-", "*", "/", "%", "**", "<<", ">>", ">>>", "&", "|", "^",
    "&&", "||", "\?\?", "<", ">", "<=", ">=", "==", "!=", "===", "!=="};

inline constexpr const char* keywords[] = {
    "async", "of", "get", "set", "from", "as", "await", "yield", "let", "static",
    "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete", "do", "else", "enum",
    "export", "extends", "false", "finally", "for", "function", "if", "import", "in", "instanceof", "new", "null",
    "return", "super", "switch", "this", "throw", "true", "try", "typeof", "var", "void", "while", "with"};
// clang-format on

constexpr const char* spelling_of(tok mark) {
  if (mark > tok::name) return keywords[static_cast<int>(mark) - static_cast<int>(tok::async)];
  return punctuation[static_cast<int>(mark) - static_cast<int>(tok::open_paren)];
}

constexpr tok classify_word(utf16_view text) {
  const char16_t initial = text.units[0];
  if (text.size < 2 || text.size > 10 || initial < 'a') return tok::name;
  constexpr int count = sizeof keywords / sizeof *keywords;
  for (int i = 0; i < count; ++i)
    if (static_cast<unsigned char>(keywords[i][0]) == initial && text.equals(keywords[i]))
      return static_cast<tok>(static_cast<int>(tok::async) + i);
  return tok::name;
}

struct token {
  tok is;
  bool starts_line;
  bool has_escapes;
  int offset;
  /// A word's or a text's string; an integer; a number's constant; for an opening bracket, its partner's index.
  int data;
};

} // namespace ctloop::detail::js

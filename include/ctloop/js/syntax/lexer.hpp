// Turns the whole source into tokens, and pairs its brackets. The pairs let the compiler look past a bracketed part,
// which is how it tells an arrow's parameters or a pattern from an expression without going back.
#pragma once
#include <ctloop/js/numbers/conversion.hpp>
#include <ctloop/js/runtime/names.hpp>
#include <ctloop/js/syntax/source.hpp>
#include <ctloop/js/syntax/token.hpp>

namespace ctloop::detail::js {

constexpr void note_feature(program& out, feature used, int offset) {
  int& first = out.first_uses[static_cast<int>(used)];
  if (first == none || offset < first) first = offset;
}

class lexer : source_reader {
public:
  constexpr lexer(text_view source, program& target) : source_reader(source, target) {}

  /// The last token is `tok::end`.
  constexpr buffer<token> read_all() {
    tokens.reserve(size / 4);
    if (starts_with("#!")) skip_line();
    while (at < size) {
      const char next = bytes[at];
      if (next == ' ') {
        ++at;
        continue;
      }
      start = at - uncounted;
      if (std::is_constant_evaluated() && tokens.size > limits::tokens_at_compile_time)
        fail(refusal_cause::too_large, start,
             text_builder{}.add_integer(limits::tokens_at_compile_time).add(" tokens at compile time"));
      else if (((next | 32) >= 'a' && (next | 32) <= 'z') || next == '_' || next == '$')
        read_word(tok::name);
      else
        read_other(next);
    }
    if (!open_brackets.empty()) {
      const token& unclosed = tokens[open_brackets.back()];
      fail(refusal_cause::invalid_source, unclosed.offset,
           text_builder{}.add("this ").add(spelling_of(unclosed.is)).add(" is never closed"));
    }
    start = at - uncounted;
    add(tok::end);
    return static_cast<buffer<token>&&>(tokens);
  }

private:
  buffer<token> tokens;
  buffer<int> open_brackets;
  buffer<tok> word_kinds; ///< By string; `tok::end` until that string is met as a word.
  text_builder text;
  int start = 0;
  int lines_before = 1;

  constexpr void add(tok is, int data = 0, bool has_escapes = false) {
    if (tokens.size == tokens.capacity) tokens.reserve(tokens.size + 1);
    const bool starts_line = out.line_starts.size != lines_before && out.line_starts.items[lines_before] <= start;
    tokens.items[tokens.size++] = {is, starts_line, has_escapes, start, data};
    lines_before = out.line_starts.size;
  }

  constexpr void add_mark(tok is, int length = 1) {
    at += length;
    add(is);
  }

  constexpr void read_other(char next) {
    switch (next) {
    case '(': return open(tok::open_paren);
    case '[': return open(tok::open_bracket);
    case '{': return open(tok::open_brace);
    case ')': return close(tok::close_paren, tok::open_paren);
    case ']': return close(tok::close_bracket, tok::open_bracket);
    case '}': return close(tok::close_brace, tok::open_brace);
    case ';': return add_mark(tok::semicolon);
    case ',': return add_mark(tok::comma);
    case '\n': out.line_starts.push(++at - uncounted); return;
    case '\'':
    case '"':
    case '`': ++at; return read_text(next);
    case '#': return read_word(tok::private_name);
    case '.':
      if (ahead(1) >= '0' && ahead(1) <= '9') return read_number();
      return ahead(1) == '.' && ahead(2) == '.' ? add_mark(tok::ellipsis, 3) : add_mark(tok::dot);
    case '=':
      if (ahead(1) == '=') return ahead(2) == '=' ? add_mark(tok::identical, 3) : add_mark(tok::equal, 2);
      return ahead(1) == '>' ? add_mark(tok::arrow, 2) : add_mark(tok::assign);
    case '/':
      if (ahead(1) == '/') return skip_line();
      if (ahead(1) == '*') return skip_block_comment();
      return follows_value() ? read_operator() : refuse(start, "regular expressions");
    case '\\': return refuse(start, "escapes in names");
    default:
      if (next >= '0' && next <= '9') return read_number();
      return next > ' ' && next < 0x7F && next != '@' ? read_operator() : read_unusual();
    }
  }

  constexpr void open(tok is) {
    open_brackets.push(tokens.size);
    add_mark(is, is == tok::open_substitution ? 2 : 1);
  }

  constexpr void close(tok is, tok opener) {
    const tok last = open_brackets.size == 0 ? tok::end : tokens.items[open_brackets.items[open_brackets.size - 1]].is;
    const bool resumes_template = is == tok::close_brace && last == tok::open_substitution;
    if (last != opener && !resumes_template) {
      text_builder subject;
      subject.add("unexpected ").add(spelling_of(is));
      if (last != tok::end)
        subject.add(", while the ")
            .add(spelling_of(last))
            .add(" on line ")
            .add_integer(out.line_of(tokens[open_brackets.back()].offset))
            .add(" is open");
      return fail(refusal_cause::invalid_source, start, subject);
    }
    tokens.items[open_brackets.items[--open_brackets.size]].data = tokens.size;
    add_mark(is);
    if (resumes_template) read_text('`');
  }

  /// Whether a slash here divides. After `)` or `}` it may not, which the compiler finds out.
  [[nodiscard]] constexpr bool follows_value() const {
    if (tokens.empty()) return false;
    const tok last = tokens.back().is;
    if (last > tok::static_)
      return last == tok::this_ || last == tok::null || last == tok::true_ || last == tok::false_ ||
             (tokens.size > 1 && tokens[tokens.size - 2].is == tok::dot);
    return last <= tok::private_name || (last >= tok::name && last != tok::await && last != tok::yield) ||
           (last >= tok::close_paren && last <= tok::close_brace) || last == tok::plus_plus || last == tok::minus_minus;
  }

  constexpr void read_operator() {
    if (bytes[at] == '<' && starts_with("<!--")) return refuse(start, "HTML comments");
    tok longest = tok::end;
    int length = 0;
    const char initial = bytes[at];
    for (int i = static_cast<int>(tok::colon); i <= static_cast<int>(tok::not_identical); ++i) {
      const char* const spelling = punctuation[i - static_cast<int>(tok::open_paren)];
      if (*spelling == initial && starts_with(spelling) && text_view{spelling}.size() > length) {
        longest = static_cast<tok>(i);
        length = text_view{spelling}.size();
      }
    }
    if (longest == tok::question_dot && digit_value(ahead(2)) < 10) return add_mark(tok::question);
    if (longest < tok::plus || longest > tok::question_question || ahead(length) != '=')
      return add_mark(longest, length);
    at += length + 1;
    add(tok::compound_assign, static_cast<int>(longest));
  }

  /// White space other than a blank, a letter past ASCII, or a mistake.
  constexpr void read_unusual() {
    const int first_byte = at;
    const int uncounted_before = uncounted;
    const int point = take_character();
    if (is_space(point)) return;
    if (is_wide_letter(point)) {
      at = first_byte;
      uncounted = uncounted_before;
      return read_word(tok::name);
    }
    text_builder subject;
    if (is_wide_punctuation(point))
      return fail(refusal_cause::invalid_source, start,
                  subject.add("full-width or curly punctuation ").add_code_point(point).add(": type its ASCII form"));
    subject.add("the character U+");
    for (int shift = point > 0xFFFF ? 20 : 12; shift >= 0; shift -= 4)
      subject.push(u"0123456789ABCDEF"[point >> shift & 15]);
    fail(point < 0x80 ? refusal_cause::invalid_source : refusal_cause::not_modelled, start,
         subject.add(" outside a string"));
  }

  constexpr void skip_line() {
    const int line = out.line_starts.size;
    while (at < size && out.line_starts.size == line)
      if (bytes[at] >= ' ' && bytes[at] < 0x7F)
        ++at;
      else
        take_character();
  }

  constexpr void skip_block_comment() {
    for (at += 2; at < size && !(bytes[at] == '*' && ahead(1) == '/');)
      if (bytes[at] >= ' ' && bytes[at] < 0x7F)
        ++at;
      else
        take_character();
    if (at >= size) return fail(start, "this comment is never closed");
    at += 2;
  }

  constexpr void read_word(tok is) {
    text.size = 0;
    if (is == tok::private_name) text.push(static_cast<char16_t>(bytes[at++]));
    for (char next = 0; at < size;) {
      if (text.size == text.capacity) text.reserve(text.size + 1);
      next = bytes[at];
      if ((next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z') || (next >= '0' && next <= '9') || next == '_' ||
          next == '$')
        text.items[text.size++] = static_cast<char16_t>(bytes[at++]);
      else if ((next & 0x80) == 0 || !take_wide_letter())
        break;
    }
    if (is == tok::private_name && (text.size == 1 || digit_value(text[1]) < 10)) return fail(start, "unexpected #");
    const utf16_view spelling{text.items, text.size};
    const int id = out.strings.intern(spelling);
    if (id >= word_kinds.size) word_kinds.resize(id + 16, tok::end);
    if (word_kinds.items[id] == tok::end) word_kinds.items[id] = is == tok::name ? classify_word(spelling) : is;
    add(word_kinds.items[id], id);
  }

  constexpr bool take_wide_letter() {
    const int first_byte = at;
    const int uncounted_before = uncounted;
    const int lines = out.line_starts.size;
    if (const int point = take_character(); is_wide_letter(point)) return text.add_code_point(point), true;
    at = first_byte;
    uncounted = uncounted_before;
    out.line_starts.size = lines;
    return false;
  }

  constexpr void take_digits(int base) {
    for (; digit_value(ahead(0)) < base; ++at) {
      text.push(static_cast<char16_t>(bytes[at]));
      if (ahead(1) != '_' || digit_value(ahead(2)) >= base) continue;
      note_feature(out, feature::numeric_separator, start);
      ++at;
    }
  }

  constexpr void read_number() {
    text.size = 0;
    const int prefix = bytes[at] == '0' ? ahead(1) | 32 : 0;
    if (bytes[at] == '0' && (digit_value(ahead(1)) < 10 || ahead(1) == '_'))
      return refuse(start, "numbers with a leading zero");
    if (const int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 0; base != 0) {
      text.add("0").add_code_point(prefix);
      at += 2;
      take_digits(base);
    } else {
      take_digits(10);
      if (ahead(0) == '.') text.push(static_cast<char16_t>(bytes[at++])), take_digits(10);
      if ((ahead(0) | 32) == 'e') {
        text.push(static_cast<char16_t>(bytes[at++]));
        if (ahead(0) == '+' || ahead(0) == '-') text.push(static_cast<char16_t>(bytes[at++]));
        take_digits(10);
      }
    }
    if (ahead(0) == 'n') return refuse(start, "BigInt");
    const value parsed = text_to_number(text.view());
    if (parsed == nan_value || digit_value(ahead(0)) < 36 || ahead(0) == '_' || ahead(0) == '$')
      return fail(start, "a malformed number");

    if (is_int(parsed)) return add(tok::integer, as_int(parsed));
    add(tok::number, out.constants.push(parsed));
  }

  /// A string, or a template's text up to its end or its next substitution.
  constexpr void read_text(char quote) {
    text.size = 0;
    bool has_escapes = false;
    for (char next = 0; at < size && (next = bytes[at]) != quote;) {
      if (text.size == text.capacity) text.reserve(text.size + 1);
      if (next > '$' && next < 0x7F && next != '\\') {
        text.items[text.size++] = static_cast<char16_t>(bytes[at++]);
      } else if (next == '\\') {
        has_escapes = true;
        read_escape();
      } else if (quote == '`' ? next == '$' && ahead(1) == '{' : next == '\n' || next == '\r') {
        break;
      } else {
        text.add_code_point(take_character());
      }
    }
    if (ahead(0) != quote && ahead(0) != '$') return fail(start, "this string is never closed");
    add(quote == '`' ? tok::template_text : tok::string, out.strings.intern(text.view()), has_escapes);
    if (bytes[at] == quote)
      ++at;
    else
      open(tok::open_substitution);
  }

  constexpr void read_escape() {
    const int offset = at++ - uncounted;
    if (at >= size) return;
    int point = take_character();
    if (is_line_break(point)) return;
    if (digit_value(point) < 10 && (point != '0' || digit_value(ahead(0)) < 10)) return refuse(offset, "octal escapes");
    if (point == 'x' || point == 'u') {
      const bool is_braced = point == 'u' && ahead(0) == '{';
      const int wanted = point == 'x' ? 2 : 4;
      int digits = 0;
      at += is_braced ? 1 : 0;
      for (point = 0; (is_braced || digits < wanted) && digit_value(ahead(0)) < 16 && point <= 0x10FFFF; ++digits)
        point = 16 * point + digit_value(bytes[at++]);
      if (is_braced ? digits == 0 || point > 0x10FFFF || ahead(0) != '}' : digits < wanted)
        return fail(offset, "a malformed escape");
      at += is_braced ? 1 : 0;
    } else {
      for (int i = 0; i < 7; ++i)
        if (point == "0btnvfr"[i]) return void(text.push(u"\0\b\t\n\v\f\r"[i]));
    }
    text.add_code_point(point);
  }
};

} // namespace ctloop::detail::js

// The source as characters: its encoding, its lines, and the first error in it.
#pragma once
#include <ctloop/js/compile/program.hpp>
#include <ctloop/js/limits.hpp>

namespace ctloop::detail::js {

/// The letters of the common scripts, as first and last. A name with any other character is refused.
inline constexpr int letter_ranges[][2] = {
    {0x4E00, 0x9FEF}, {0x3400, 0x4DB5}, {0xAA, 0xAA},     {0xB5, 0xB5},     {0xBA, 0xBA},     {0xC0, 0xD6},
    {0xD8, 0xF6},     {0xF8, 0x2C1},    {0x386, 0x386},   {0x388, 0x38A},   {0x38C, 0x38C},   {0x38E, 0x3A1},
    {0x3A3, 0x3F5},   {0x3F7, 0x481},   {0x48A, 0x52F},   {0x531, 0x556},   {0x561, 0x587},   {0x5D0, 0x5EA},
    {0x620, 0x64A},   {0x904, 0x939},   {0xE01, 0xE30},   {0x1E00, 0x1F15}, {0x3005, 0x3007}, {0x3041, 0x3096},
    {0x30A1, 0x30FA}, {0x30FC, 0x30FF}, {0xAC00, 0xD7A3}, {0xFF21, 0xFF3A}, {0xFF41, 0xFF5A}, {0x20000, 0x2A6D6}};

constexpr bool is_wide_letter(int point) {
  for (const auto& range : letter_ranges)
    if (point >= range[0] && point <= range[1]) return true;
  return false;
}

/// What a Chinese or Japanese keyboard, or a word processor, puts in place of ASCII punctuation.
constexpr bool is_wide_punctuation(int point) {
  return (point >= 0xFF01 && point <= 0xFF65) || (point >= 0x3001 && point <= 0x3011) ||
         (point >= 0x2018 && point <= 0x201F);
}

constexpr void refuse_source(program& out, refusal_cause cause, int offset, utf16_view subject) {
  buffer<char> text;
  append_utf8(text, subject);
  out.refused.raise(cause, view_of(text), out.line_of(offset), out.column_of(offset));
}

class source_reader {
protected:
  program& out;
  const char* bytes;
  int size;
  int at = 0;
  int uncounted = 0; ///< Bytes so far that begin no character, so `at - uncounted` is an offset.

  constexpr source_reader(text_view source, program& target) : out(target), bytes(source.data()), size(source.size()) {
    int max_bytes = limits::source_bytes;
    if (std::is_constant_evaluated()) max_bytes = limits::source_bytes_at_compile_time;
    out.line_starts.push(0);
    if (size > max_bytes) {
      fail(refusal_cause::too_large, 0, text_builder{}.add_integer(max_bytes).add(" bytes of source"));
    } else if (starts_with("\xFF\xFE") || starts_with("\xFE\xFF") || (size > 1 && (bytes[0] == 0 || bytes[1] == 0))) {
      fail(0, "UTF-16 text: save the file as UTF-8");
    } else if (starts_with("\xEF\xBB\xBF")) {
      at = uncounted = 3;
    }
  }

  /// Nothing is read after a failure.
  constexpr void fail(refusal_cause cause, int offset, const text_builder& subject) {
    refuse_source(out, cause, offset, subject.view());
    size = 0;
  }
  constexpr void fail(int offset, const char* subject) {
    fail(refusal_cause::invalid_source, offset, text_builder{}.add(subject));
  }
  constexpr void refuse(int offset, const char* subject) {
    fail(refusal_cause::not_modelled, offset, text_builder{}.add(subject));
  }

  [[nodiscard]] constexpr char ahead(int distance) const { return at + distance < size ? bytes[at + distance] : '\0'; }

  [[nodiscard]] constexpr bool starts_with(const char* text) const {
    for (int i = 0; text[i] != 0; ++i)
      if (at + i >= size || bytes[at + i] != text[i]) return false;
    return true;
  }

  /// Takes one character, and notes where lines start. CR and CRLF read as LF.
  constexpr int take_character() {
    int point = static_cast<unsigned char>(bytes[at]);
    if (point >= 0x80)
      point = take_wide_character(point);
    else
      at += point == '\r' && ahead(1) == '\n' ? 2 : 1;
    if (is_line_break(point)) out.line_starts.push(at - uncounted);
    return point == '\r' ? '\n' : point;
  }

private:
  constexpr int take_wide_character(int lead) {
    const int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    const int offset = at - uncounted;
    bool is_whole = lead >= 0xC2 && lead <= 0xF4;
    for (int i = 1; i <= more; ++i) is_whole = is_whole && (ahead(i) & 0xC0) == 0x80;
    const int point = is_whole ? decode_utf8(bytes, at) : 0;
    uncounted += more;
    if (point >= (more == 3 ? 0x10000 : more == 2 ? 0x800 : 0x80) && point <= 0x10FFFF && point >> 11 != 0x1B)
      return point;
    fail(offset, "invalid UTF-8: save the file as UTF-8");
    return ' ';
  }
};

} // namespace ctloop::detail::js

// The parser's place among the tokens, and its errors. After an error it stays at the end, so all its loops finish.
#pragma once
#include <ctloop/js/syntax/lexer.hpp>

namespace ctloop::detail::js {

class token_reader {
protected:
  program& out;
  buffer<token> tokens;
  int position = 0;
  tok current;

  constexpr token_reader(text_view source, program& target)
      : out(target), tokens(lexer{source, target}.read_all()), current(tokens[0].is) {
    if (out.refused) stop();
  }

  /// Returns the data of the token that it leaves.
  constexpr int advance() {
    if (current == tok::end) return 0;
    current = tokens.items[++position].is;
    return tokens.items[position - 1].data;
  }

  constexpr bool accept(tok wanted) {
    if (current != wanted) return false;
    current = tokens.items[++position].is;
    return true;
  }

  constexpr void expect(tok wanted) {
    if (current == wanted)
      current = tokens.items[++position].is;
    else
      unexpected(spelling_of(wanted));
  }

  /// Code is not always run in the order in which it is written, so the parser may read a later part first.
  constexpr void seek(int index) {
    if (out.refused.cause == refusal_cause::none) current = tokens.items[position = index].is;
  }

  [[nodiscard]] constexpr const token& ahead(int distance) const {
    return tokens.items[position + distance < tokens.size ? position + distance : tokens.size - 1];
  }

  /// The index after the token at `index`, and after all that it brackets.
  [[nodiscard]] constexpr int after(int index) const {
    const token& first = tokens.items[index];
    if (first.is >= tok::open_paren && first.is <= tok::open_substitution) return first.data + 1;
    return first.is == tok::end ? index : index + 1;
  }

  /// The next of these two tokens outside any brackets, or else the closing bracket.
  [[nodiscard]] constexpr int find_next(int index, tok wanted, tok also_wanted) const {
    for (tok is = tokens.items[index].is;
         is != wanted && is != also_wanted && is != tok::end && (is < tok::close_paren || is > tok::close_brace);
         is = tokens.items[index].is)
      index = after(index);
    return index;
  }

  /// Whether a list goes on; if not, this takes its closing bracket.
  constexpr bool before(tok closer) { return current != tok::end && !accept(closer); }
  constexpr void separate(tok closer) {
    if (current != closer) expect(tok::comma);
  }

  [[nodiscard]] constexpr bool at_statement_end() const {
    return current == tok::semicolon || current == tok::close_brace || current == tok::end ||
           tokens.items[position].starts_line;
  }
  constexpr void end_statement() {
    if (!accept(tok::semicolon) && !at_statement_end()) unexpected(";");
  }

  constexpr void uses(feature used) { note_feature(out, used, tokens[position].offset); }

  /// `name` is a string to show after the subject.
  constexpr void fail_at(int offset, refusal_cause cause, const char* subject, int name = 0) {
    refuse_source(out, cause, offset, text_builder{}.add(subject).add(out.strings.view(name)).view());
    stop();
  }
  constexpr void fail(const char* subject, int name = 0) {
    fail_at(tokens[position].offset, refusal_cause::invalid_source, subject, name);
  }
  constexpr void refuse(const char* subject) { fail_at(tokens[position].offset, refusal_cause::not_modelled, subject); }

  constexpr void unexpected(const char* expected = "") {
    if (out.refused) return;
    const token& found = tokens[position];
    if (!out.is_module && position > 0 && tokens[position - 1].is == tok::await) {
      out.has_module_syntax = true;
      return fail_at(tokens[position - 1].offset, refusal_cause::invalid_source,
                     "await outside an async function or a module");
    }
    text_builder subject;
    subject.add("unexpected ");
    if (current >= tok::name || current == tok::private_name)
      subject.add(out.strings.view(found.data));
    else if (current == tok::compound_assign)
      subject.add(spelling_of(static_cast<tok>(found.data))).add("=");
    else if (current >= tok::open_paren)
      subject.add(spelling_of(current));
    else
      subject.add(current == tok::end ? "end of the source" : current >= tok::string ? "string" : "number");
    if (*expected != 0) subject.add(" in place of ").add(expected);
    refuse_source(out, refusal_cause::invalid_source, found.offset, subject.view());
    stop();
  }

  /// Call it on the way into anything that can contain itself, and lower `depth` on the way out.
  constexpr void descend() {
    if (++depth > max_depth) pass_limit(max_depth, " levels of nesting");
  }
  int depth = 0;

  constexpr void pass_limit(int limit, const char* unit) {
    refuse_source(out, refusal_cause::too_large, tokens[position].offset,
                  text_builder{}.add_integer(limit).add(unit).view());
    stop();
  }

private:
  int max_depth = std::is_constant_evaluated() ? limits::nesting_at_compile_time : limits::nesting;

  constexpr void stop() {
    position = tokens.size - 1;
    current = tok::end;
  }
};

} // namespace ctloop::detail::js

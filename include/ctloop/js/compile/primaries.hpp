// The expressions that bind tightest: literals, names, `new`, and chains of properties and calls.
#pragma once
#include <ctloop/js/compile/operands.hpp>

namespace ctloop::detail::js {

class primaries : protected operands {
protected:
  using operands::operands;
  ~primaries() = default;

  /// A primary expression and what follows it. The constructor after `new` stops before a call.
  constexpr operand chain(bool allows_calls = true) {
    const int start = position;
    operand place = current == tok::name ? operand{form::variable, 0, tokens.items[position].offset} : primary();
    if (place.is == form::variable && place.data == 0) place.data = identifier();
    int short_circuits = none;
    while (true) {
      switch (current) {
      case tok::dot:
        load(place);
        advance();
        place = member_name();
        continue;
      case tok::open_bracket:
        load(place);
        place = member_key();
        continue;
      case tok::open_paren:
        if (!allows_calls) break;
        load_callee(place);
        emit_call(op::call, start, place.offset);
        place = {};
        continue;
      case tok::template_text:
        if (short_circuits != none) unexpected();
        load_callee(place);
        tagged_template();
        place = {};
        continue;
      case tok::question_dot:
        if (!allows_calls) unexpected();
        place = optional_link(place, short_circuits);
        continue;
      default: break;
      }
      break;
    }
    if (short_circuits == none) return place;
    load(place);
    const int done = emit_jump(op::jump);
    land(short_circuits);
    emit(op::pop);
    emit(op::push_undefined);
    land(done);
    return {form::optional_chain};
  }

  /// After a constructor's `super(...)`, or at the start of a base class's: this -> this.
  constexpr void initialize_fields() {
    emit_variable(op::load_global, names::super);
    emit_operation(operation::initialize_fields, 2);
  }

  /// The two halves of `super(...)`, with the arguments between them.
  constexpr void begin_super_call() {
    emit_variable(op::load_global, names::super);
    emit(op::parent_class);
    emit_variable(op::load_global, names::new_target);
  }
  constexpr void end_super_call(int count) {
    emit(op::construct, count);
    emit(op::pick, 0);
    emit_variable(op::initialize_global, names::this_);
    initialize_fields();
  }

  int home_traits = 0; ///< Of the innermost function that is not an arrow.

private:
  constexpr operand primary() {
    const int offset = tokens.items[position].offset;
    switch (current) {
    case tok::string: emit(op::push_string, advance()); break;
    case tok::integer: emit(op::push_int, advance()); break;
    case tok::number: emit(op::push_constant, advance()); break;
    case tok::true_: advance(), emit_constant(true_value); break;
    case tok::false_: advance(), emit_constant(false_value); break;
    case tok::null: advance(), emit_constant(null); break;
    case tok::this_: emit_variable(op::load_global, advance()); break;
    case tok::template_text: template_literal(); break;
    case tok::open_bracket:
      advance();
      array_elements(tok::close_bracket);
      break;
    case tok::open_brace: object_literal(); break;
    case tok::open_paren: return parenthesized();
    case tok::new_: new_expression(); break;
    case tok::super: return super_expression();
    case tok::function: return function_expression();
    case tok::class_: return class_definition(false);
    case tok::import:
      if (ahead(1).is != tok::dot) return refuse("import()"), operand{};
      import_meta();
      break;
    case tok::slash: refuse("regular expressions"); break;
    default:
      if (current == tok::async && ahead(1).is == tok::function && !ahead(1).starts_line) return function_expression();
      if (const int name = identifier(); name != 0) return {form::variable, name, offset};
    }
    return {};
  }

  /// The hosts define it as a variable of the module.
  constexpr void import_meta() {
    if (!out.is_module) out.has_module_syntax = true, fail("import.meta outside a module");
    advance(), advance();
    if (current != tok::name || !spells(tokens[position].data, "meta")) return unexpected("meta");
    advance();
    emit_variable(op::load_global, names::import_meta);
  }

  constexpr operand parenthesized() {
    advance();
    operand inner = assignment(true);
    if (accept(tok::comma)) {
      load(inner);
      emit(op::pop);
      expression();
      inner = {};
    }
    expect(tok::close_paren);
    return inner;
  }

  constexpr operand member_name() {
    const int offset = tokens.items[position].offset;
    if (current >= tok::name) return {form::named, advance(), offset};
    if (current == tok::private_name)
      private_name();
    else
      unexpected("a property name");
    return {form::keyed, 0, offset};
  }

  constexpr operand member_key() {
    const int offset = tokens.items[position].offset;
    advance();
    expression();
    expect(tok::close_bracket);
    return {form::keyed, 0, offset};
  }

  constexpr operand optional_link(operand place, int& short_circuits) {
    uses(feature::optional_chaining);
    advance();
    if (current != tok::open_paren) {
      load(place);
      short_circuits = emit_jump(op::jump_if_nullish, short_circuits);
      return current == tok::open_bracket ? member_key() : member_name();
    }
    load_callee(place);
    emit(op::raise, 1);
    const int is_there = emit_jump(op::coalesce_jump);
    short_circuits = emit_jump(op::jump, short_circuits);
    land(is_there);
    emit(op::raise, 1);
    emit(op::call, arguments(), place.offset);
    return {};
  }

  /// Pushes a function and its `this`.
  constexpr void load_callee(operand place) {
    switch (place.is) {
    case form::named: emit(op::get_method, place.data, place.offset); return;
    case form::keyed:
      emit(op::pick, 1);
      emit(op::raise, 1);
      load(place);
      emit(op::raise, 1);
      return;
    case form::super_keyed: load(place); return emit_variable(op::load_global, names::this_);
    case form::optional_chain: return refuse("calling an optional chain in parentheses");
    default: load(place); emit(op::push_undefined);
    }
  }

  /// The callee's tokens begin at `start`, and any arguments come next.
  constexpr void emit_call(op code, int start, int offset) {
    const int path = list_path(start);
    emit(code, call_operand(current == tok::open_paren ? arguments() : 0, path), offset);
  }

  /// Engines quote a callee like `a.b.c` in their errors. Returns the list of its names, or the empty list.
  constexpr int list_path(int start) {
    buffer<int>& lists = out.lists;
    const int path = lists.size;
    if (path >= most_paths) return 0;
    lists.push((position - start + 1) / 2);
    for (int i = start; tokens.items[i].is >= tok::name &&
                        (i > start || tokens.items[i].is <= tok::static_ || tokens.items[i].is == tok::this_);
         i += 2) {
      lists.push(tokens.items[i].data);
      if (i + 1 == position) return path;
      if (tokens.items[i + 1].is != tok::dot) break;
    }
    lists.size = path;
    return 0;
  }

  /// Returns their count, or `spread_arguments`.
  constexpr int arguments() {
    advance();
    int count = 0;
    for (; current != tok::close_paren && current != tok::end; ++count) {
      if (current == tok::ellipsis || count == spread_arguments - 1)
        return array_elements(tok::close_paren, count), spread_arguments;
      single_value();
      if (current != tok::close_paren) expect(tok::comma);
    }
    advance();
    return count;
  }

  /// The first `count` are on the stack already.
  constexpr void array_elements(tok closer, int count = 0) {
    constexpr int most_on_stack = 16;
    for (; count < most_on_stack && current != closer && current != tok::ellipsis && current != tok::comma &&
           current != tok::end;
         ++count) {
      single_value();
      separate(closer);
    }
    emit(op::new_array, count);
    for (; before(closer); separate(closer)) {
      const bool is_spread = accept(tok::ellipsis);
      if (is_spread) traits |= has_spread;
      if (current == tok::comma && closer == tok::close_bracket && !is_spread)
        emit(op::push_hole);
      else
        single_value();
      if (is_spread)
        emit_operation(operation::append_all, 2);
      else
        emit(op::append);
    }
  }

  constexpr void object_literal() {
    advance();
    emit(op::new_object);
    bool has_prototype = false;
    for (; before(tok::close_brace); separate(tok::close_brace)) {
      if (accept(tok::ellipsis)) {
        single_value();
        emit_operation(operation::copy_properties, 2);
        continue;
      }
      const tok next = ahead(1).is;
      if (next == tok::comma || next == tok::close_brace) {
        const int name = identifier();
        emit(op::push_string, name);
        emit_variable(op::load_global, name);
        emit(op::define);
        continue;
      }
      const method_prefix prefix = read_method_prefix();
      const value key = property_key();
      if (current == tok::open_paren || prefix.traits != 0 || prefix.accessor != 0) {
        emit(op::define, method_value(prefix, key));
        continue;
      }
      expect(tok::colon);
      const bool is_prototype = key != hole && spells(index_of(key), "__proto__");
      if (is_prototype && has_prototype) fail("a second __proto__");
      if (is_prototype) has_prototype = true, emit(op::pop);
      const bool takes_name = single_value(is_prototype ? empty_string : key == hole ? unknown_name() : key);
      emit(is_prototype ? op::set_prototype : op::define, takes_name && key == hole ? defines_name : 0);
    }
  }

  constexpr void template_literal() {
    emit(op::push_string, advance());
    while (accept(tok::open_substitution)) {
      expression();
      expect(tok::close_brace);
      emit(op::append_text);
      if (const int text = advance(); text != 0) emit(op::push_string, text), emit(op::append_text);
    }
  }

  constexpr void tagged_template() {
    emit_int(position);
    bool has_escapes = false;
    const int flag = emit(op::push_int);
    int count = 0;
    for (int text = position;; text = after(text + 1)) {
      emit(op::push_string, tokens[text].data);
      has_escapes = has_escapes || tokens[text].has_escapes;
      ++count;
      if (current == tok::end || tokens[text + 1].is != tok::open_substitution) break;
    }
    rewrite(flag, op::push_int, has_escapes ? 1 : 0);
    emit_operation(operation::template_object, count + 2);
    if (count >= spread_arguments) refuse("a tagged template this long");
    for (advance(); accept(tok::open_substitution); advance()) {
      expression();
      expect(tok::close_brace);
    }
    emit(op::call, count);
  }

  constexpr void new_expression() {
    const int offset = tokens[position].offset;
    advance();
    if (accept(tok::dot)) {
      if (current != tok::name || !spells(tokens[position].data, "target")) unexpected("target");
      advance();
      return emit_variable(op::load_global, names::new_target);
    }
    descend();
    const int start = position;
    const operand constructor = chain(false);
    --depth;
    load(constructor);
    emit(op::pick, 0);
    emit_call(op::construct, start, offset);
  }

  constexpr operand super_expression() {
    const int offset = tokens[position].offset;
    const tok next = ahead(1).is;
    if ((home_traits & (next == tok::open_paren ? is_derived : is_method)) == 0 ||
        (next != tok::open_paren && next != tok::dot && next != tok::open_bracket))
      unexpected();
    advance();
    if (current == tok::open_paren) {
      begin_super_call();
      end_super_call(arguments());
      return {};
    }
    emit_variable(op::load_global, names::this_);
    emit_variable(op::load_global, names::super);
    if (!accept(tok::dot))
      member_key();
    else if (current >= tok::name)
      emit(op::push_string, advance());
    else
      unexpected("a property name");
    return {form::super_keyed, 0, offset};
  }
};

} // namespace ctloop::detail::js

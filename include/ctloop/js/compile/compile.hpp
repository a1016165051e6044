// From source to program: the top level of a script or a module, with its imports and exports.
#pragma once
#include <ctloop/js/compile/classes.hpp>
#include <ctloop/loop/host.hpp>

namespace ctloop::detail::js {

class compiler final : classes {
public:
  constexpr compiler(text_view source, program& target) : classes(source, target) {}

  constexpr void compile_all() {
    const int own_traits = out.is_module ? is_async | is_strict : says_use_strict(position) ? is_strict : 0;
    const outer_function outer = begin_function(add_function(), own_traits, 0);
    if (out.is_module) hoist_imports();
    for (int imports_passed = 0; current != tok::end;) {
      if (out.is_module && at_import(position))
        seek(import_ends[imports_passed++]);
      else if (out.is_module && accept(tok::export_))
        export_declaration();
      else
        statement(true);
    }
    for (const int name : exported_names)
      if (declared_from(0, name) == none) fail("an export of the undeclared ", name);
    emit(op::push_undefined);
    end_function(outer);
    finish_scopes();
    for (const int use : private_name_uses)
      if (op_of(out.code[use]) == op::load_global)
        fail_at(offset_of(out.code[use]), refusal_cause::invalid_source, "no class declares ",
                operand_of(out.code[use]));
  }

private:
  buffer<int> import_ends;
  buffer<int> exported_names;

  [[nodiscard]] constexpr bool at_import(int index) const {
    return tokens[index].is == tok::import && tokens[index + 1].is != tok::open_paren &&
           tokens[index + 1].is != tok::dot &&
           (index == 0 || (tokens[index - 1].is != tok::dot && tokens[index - 1].is != tok::question_dot));
  }

  constexpr void hoist_imports() {
    for (int index = 0; !out.refused && tokens[index].is != tok::end; index = after(index)) {
      if (!at_import(index)) continue;
      seek(index + 1);
      import_declaration();
      import_ends.push(position);
    }
    seek(0);
  }

  constexpr void import_declaration() {
    const int specifier = find_next(position, tok::string, tok::semicolon);
    emit(op::import_module, tokens[specifier].data, tokens[specifier].offset);
    if (current != tok::string) {
      const bool has_default = current >= tok::name;
      if (has_default) emit(op::pick, 0), bind_import();
      if (!has_default || accept(tok::comma)) import_list();
      expect(tok::from);
    }
    if (!accept(tok::string)) unexpected("the name of a module");
    if (current == tok::with) refuse("import attributes");
    end_statement();
    emit(op::pop);
  }

  constexpr void import_list() {
    if (accept(tok::star)) {
      expect(tok::as);
      emit(op::import_namespace);
      return bind_import();
    }
    for (expect(tok::open_brace); before(tok::close_brace); separate(tok::close_brace)) {
      if (current < tok::name) return unexpected("a name");
      if (current == tok::default_)
        emit(op::pick, 0);
      else
        emit(op::import_name, tokens[position].data, tokens[position].offset);
      if (ahead(1).is == tok::as) advance(), advance();
      bind_import();
    }
  }

  constexpr void bind_import() { initialize(declare_name(binding::constant), binding::constant); }

  /// Nothing imports this module, so an export only has to be valid.
  constexpr void export_declaration() {
    if (accept(tok::default_)) {
      const int name = at_function()            ? find_next(position, tok::open_paren, tok::open_paren) - 1
                       : current == tok::class_ ? position + 1
                                                : position;
      const bool is_definition = at_function() || current == tok::class_;
      if (is_definition && tokens[name].is >= tok::name && tokens[name].is <= tok::static_) return statement(true);
      if (is_definition)
        out.functions[(current == tok::class_ ? class_definition(false) : function_expression()).data].name =
            names::default_;
      else
        single_value(names::default_), end_statement();
      emit(op::pop);
    } else if (current == tok::star || (current == tok::open_brace && tokens[after(position)].is == tok::from)) {
      refuse("export from");
    } else if (accept(tok::open_brace)) {
      for (; before(tok::close_brace); separate(tok::close_brace)) {
        exported_names.push(identifier());
        if (accept(tok::as)) advance();
      }
      end_statement();
    } else if (!declaration(true)) {
      unexpected("a declaration");
    }
  }
};

/// A source that is not valid, or not modelled, gives a program whose `refused` is set.
constexpr program compile(text_view source, entry_kind kind) {
  program out;
  out.is_module = kind == entry_kind::module;
  out.lists.push(0);
  out.first_uses.resize(static_cast<int>(feature::count), none);
  for (const char16_t* spelling : names::spellings) {
    int length = 0;
    while (spelling[length] != 0) ++length;
    out.strings.add({spelling, length}, {}, hash_of({spelling, length}));
  }
  compiler{source, out}.compile_all();
  return out;
}

} // namespace ctloop::detail::js

// Scope analysis. A name may be used before it is declared, so each use waits until a scope that declares it closes.
// By then it is also known whether a closure captures the variable. If so it lives in a box; if not, on the stack.
#pragma once
#include <ctloop/js/compile/emitter.hpp>

namespace ctloop::detail::js {

enum class binding : unsigned char {
  assignment, ///< Not a declaration: a pattern's targets exist already.
  var,
  parameter,
  catch_parameter,
  implicit, ///< `this`, `arguments` and the like.
  own_name, ///< Of a function expression.
  // The rest are lexical: nothing else in their scope may have the same name.
  block_function,
  let,
  constant,
};

class scopes : protected emitter {
protected:
  struct variable {
    int name;
    binding is;
    scope_action action;
    bool is_global;
    int scope;
    int slot;
    int function; ///< The one that it holds from the start, or `none`.
    int shadowed;
    int next_in_scope;
    int declared_at; ///< The number of scopes opened before its last declaration.
  };

  struct scope {
    int function;
    int serial;
    int first_use;
    int first_variable;
    int entries; ///< The chain of its `enter_scope` and `renew_scope` instructions.
  };

  buffer<variable> variables;
  buffer<scope> open_scopes;
  int function = 0;  ///< The one being compiled.
  int traits = 0;    ///< Its `function_trait`s.
  int var_scope = 0; ///< Where its `var`s go.

  constexpr scopes(text_view source, program& target) : emitter(source, target) {
    innermost.resize(out.strings.entries.size, none);
    last_use.resize(out.strings.entries.size, none);
  }

  constexpr int add_function() {
    lineage.push({function, none, 0});
    return out.functions.push({0, tokens[position].offset, empty_string, 0, 0, 0, 2, 0});
  }

  constexpr void open_scope() {
    open_scopes.push({function, ++scopes_opened, uses_.size, none, emit(op::enter_scope, none)});
  }
  /// Runs the innermost scope's entry again, or renews it.
  constexpr void emit_scope(op code) { open_scopes.back().entries = emit(code, open_scopes.back().entries); }

  /// `code` is one of the instructions for a global.
  constexpr void emit_variable(op code, int name, int offset = none) {
    last_use.items[name] =
        uses_.push({emit(code, name, offset), function, last_use.items[name], (traits & is_strict) != 0});
  }
  constexpr void emit_variable(op code, value name) { emit_variable(code, index_of(name)); }

  /// The latest use of `name` that waits in the innermost scope, or `none`.
  [[nodiscard]] constexpr int waiting_use(int name) const {
    return last_use.items[name] >= open_scopes.items[open_scopes.size - 1].first_use
               ? uses_.items[last_use.items[name]].instruction
               : none;
  }

  /// The variable of this name in the scope `level` or inside it, or `none`.
  [[nodiscard]] constexpr int declared_from(int level, int name) const {
    for (int found = innermost.items[name]; found != none; found = variables.items[found].shadowed)
      if (variables.items[found].scope >= level) return found;
    return none;
  }

  constexpr int add_variable(int name, binding is, int level, scope_action action, int slot = none) {
    scope& owner = open_scopes.items[level];
    const bool is_global = is == binding::var && level == 0 && !out.is_module;
    if (slot == none) slot = is_global ? name : out.functions.items[owner.function].slot_count++;
    return innermost.items[name] = owner.first_variable =
               variables.push({name, is, is_global ? scope_action::declare_global : action, is_global, level, slot,
                               none, innermost.items[name], owner.first_variable, scopes_opened});
  }

  /// Declares a name that the script wrote. Returns the variable.
  constexpr int declare(int name, binding is, int slot = none) {
    if (is == binding::var) return declare_var(name);
    const int level = open_scopes.size - 1;
    for (int other = innermost.items[name]; other != none; other = variables.items[other].shadowed) {
      const variable& found = variables.items[other];
      const bool is_sloppy_twin = found.is == is && (traits & is_strict) == 0 && found.scope == level &&
                                  (is == binding::block_function || (is == binding::parameter && slot != none &&
                                                                     (traits & (is_arrow | is_method)) == 0));
      if (is_sloppy_twin && is == binding::block_function) return other;
      const bool is_hoisted_through =
          found.is == binding::var && found.scope == var_scope && found.declared_at >= open_scopes.items[level].serial;
      const bool is_own_parameter =
          found.is == binding::parameter && level == var_scope && open_scopes[found.scope].function == function;
      if (!is_sloppy_twin && (found.scope == level || is_hoisted_through || is_own_parameter)) redeclared(name);
    }
    if (level == 0 && !out.is_module) note_reserved_name(name);
    return add_variable(name, is, level, slot == none ? scope_action::uninitialize : scope_action::keep, slot);
  }

  /// In sloppy code a function in a block is also a `var`, unless that would be an error.
  constexpr void hoist_from_block(int name) {
    emit_variable(op::load_global, name);
    block_functions.push({name, emit(op::nothing), open_scopes.size - 1});
    emit(op::pop);
  }

  constexpr void close_scope() {
    const int level = open_scopes.size - 1;
    if (block_functions.size > 0) settle_block_functions(level);
    const scope closing = open_scopes.items[--open_scopes.size];
    const int list = closing.first_variable == none ? 0 : out.lists.push(0);
    bool has_boxes = false;
    for (int id = closing.first_variable; id != none; id = variables.items[id].next_in_scope) {
      const variable& declared = variables.items[id];
      int* link = &innermost.items[declared.name];
      while (*link != id) link = &variables.items[*link].shadowed;
      *link = declared.shadowed;
      const bool is_boxed = resolve_uses(id, closing);
      has_boxes = has_boxes || is_boxed;
      add_action(declared, is_boxed);
    }
    const int length = list == 0 ? 0 : out.lists.items[list] = out.lists.size - list - 1;
    for (int entry = closing.entries; entry != none;) {
      const word instruction = out.code.items[entry];
      const auto code = static_cast<op>(instruction & 255);
      rewrite(entry, (code == op::enter_scope ? length > 0 : has_boxes) ? code : op::nothing, list);
      entry = static_cast<int>(instruction >> 32);
    }
  }

  /// Once every scope is closed.
  constexpr void finish_scopes() {
    for (int id = 0; id < lineage.size; ++id) {
      const int count = lineage.items[id].capture_count;
      if (count == 0) continue;
      const int list = out.functions.items[id].captures = out.lists.push(count);
      out.lists.resize(list + 1 + count);
      for (int item = lineage.items[id].last_capture; item != none; item = captures.items[item].earlier)
        out.lists.items[list + 1 + captures.items[item].index] = captures.items[item].source;
    }
    for (int use = last_use[index_of(names::undefined_)]; use != none; use = uses_[use].earlier)
      if (op_of(out.code[uses_[use].instruction]) == op::load_global)
        rewrite(uses_[use].instruction, op::push_undefined, 0);
  }

private:
  struct name_use {
    int instruction;
    int function;
    int earlier; ///< Of the same name.
    bool in_strict_code;
  };
  struct function_lineage {
    int parent;
    int last_capture;
    int capture_count;
  };
  struct capture {
    int variable;
    int index;
    int source; ///< See `function_code::captures`.
    int earlier;
  };
  struct block_function {
    int name;
    int store; ///< The instruction that is to copy it to the `var`.
    int level; ///< The innermost scope that it has yet to leave.
    bool has_left_block = false;
  };

  buffer<int> innermost; ///< By name: the chain of its variables in open scopes.
  buffer<int> last_use;  ///< By name: the chain of its uses that wait.
  buffer<name_use> uses_;
  buffer<function_lineage> lineage;
  buffer<capture> captures;
  buffer<block_function> block_functions;
  int scopes_opened = 0;

  constexpr void redeclared(int name) {
    fail_at(tokens[position - 1].offset, refusal_cause::invalid_source, "a second declaration of ", name);
  }

  constexpr void note_reserved_name(int name) {
    const utf16_view text = out.strings.view(name);
    if (is_listed(text, "require module exports __filename __dirname"))
      note_feature(out, feature::redeclared_module_variable, tokens[position - 1].offset);
    if (is_listed(text, "window document location top undefined NaN Infinity"))
      note_feature(out, feature::redeclared_window_property, tokens[position - 1].offset);
  }

  /// Beside defaults, such a `var` is really a copy of the parameter. Only a closure in a default can tell.
  constexpr void check_shadowed_parameter(const variable& parameter) {
    for (int use = last_use[parameter.name]; use >= open_scopes[parameter.scope].first_use; use = uses_[use].earlier)
      if (use < open_scopes[var_scope].first_use && uses_[use].function != function)
        return refuse("a var with the name of a parameter that a default value captures");
  }

  constexpr int declare_var(int name) {
    int existing = none;
    for (int other = innermost.items[name]; other != none; other = variables.items[other].shadowed) {
      const variable& found = variables.items[other];
      if (open_scopes.items[found.scope].function != function) continue;
      if (found.is >= binding::block_function) redeclared(name);
      if (found.is <= binding::parameter && existing == none) existing = other;
    }
    if (existing == none) return add_variable(name, binding::var, var_scope, scope_action::keep);
    if (variables.items[existing].scope != var_scope) check_shadowed_parameter(variables.items[existing]);
    variables.items[existing].declared_at = scopes_opened;
    return existing;
  }

  constexpr void settle_block_functions(int level) {
    int first = block_functions.size;
    while (first > 0 && block_functions[first - 1].level == level) --first;
    int kept = first;
    for (int i = first; i < block_functions.size; ++i) {
      block_function one = block_functions[i];
      const int rival = one.has_left_block ? declared_from(level, one.name) : none;
      if (rival != none && variables[rival].is != binding::var && variables[rival].is != binding::catch_parameter)
        continue;
      if (level == var_scope) {
        if (variables[declare_var(one.name)].is != binding::var) continue;
        rewrite(one.store, op::store_global, one.name);
        last_use[one.name] = uses_.push({one.store, function, last_use[one.name], false});
      } else {
        block_functions[kept++] = {one.name, one.store, level - 1, true};
      }
    }
    block_functions.size = kept;
  }

  /// Returns whether the variable needs a box.
  constexpr bool resolve_uses(int id, const scope& closing) {
    const variable& declared = variables.items[id];
    bool is_boxed = false;
    int& waiting = last_use.items[declared.name];
    for (int use = waiting; use >= closing.first_use && !is_boxed; use = uses_.items[use].earlier)
      is_boxed = uses_.items[use].function != closing.function && !declared.is_global;
    for (; waiting >= closing.first_use; waiting = uses_.items[waiting].earlier) {
      if (declared.is_global) continue;
      const name_use& use = uses_.items[waiting];
      const auto code = static_cast<op>(out.code.items[use.instruction] & 255);
      if (code == op::store_global && declared.is == binding::parameter &&
          (out.functions[closing.function].traits & aliases_arguments) != 0)
        fail_at(offset_of(out.code[use.instruction]), refusal_cause::not_modelled,
                "sloppy code that uses `arguments` and assigns to the parameter ", declared.name);
      access how = code == op::probe_global ? access::load : access_of(code);
      if (how == access::store && declared.is == binding::own_name && !use.in_strict_code) {
        rewrite(use.instruction, op::nothing, 0);
        continue;
      }
      if (how == access::store && (declared.is == binding::constant || declared.is == binding::own_name))
        how = access::store_constant;
      const op load = use.function != closing.function ? op::load_captured : is_boxed ? op::load_boxed : op::load_local;
      rewrite(use.instruction, with_access(load, how),
              load == op::load_captured ? capture_index(use.function, id, closing.function) : declared.slot);
    }
    return is_boxed;
  }

  /// Every function between a use and its declaration captures the variable too.
  constexpr int capture_index(int user, int id, int owner) {
    // All the uses of a variable are resolved together, so only the latest capture can be of it.
    if (const int latest = lineage.items[user].last_capture; latest != none && captures.items[latest].variable == id)
      return captures.items[latest].index;
    if (captures.size > limits::instructions) return pass_limit(limits::instructions, " instructions"), 0;
    const int parent = lineage.items[user].parent;
    const int source = parent == owner ? variables.items[id].slot : ~capture_index(parent, id, owner);
    function_lineage& own = lineage.items[user];
    own.last_capture = captures.push({id, own.capture_count, source, own.last_capture});
    return own.capture_count++;
  }

  constexpr void add_action(const variable& declared, bool is_boxed) {
    scope_action action = declared.action;
    if (declared.function != none)
      action = declared.is_global ? scope_action::global_function : scope_action::make_function;
    if (action == scope_action::keep && !is_boxed) return;
    const int items[scope_action_size] = {static_cast<int>(action), declared.slot,
                                          declared.function != none ? declared.function : declared.name,
                                          is_boxed ? 1 : 0};
    out.lists.append(items, scope_action_size);
  }
};

} // namespace ctloop::detail::js

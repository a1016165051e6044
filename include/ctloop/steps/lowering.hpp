// From a tree of step nodes to a program: lays the steps out, checks where each stands, and resolves names.
#pragma once
#include <ctloop/loop/events.hpp>
#include <ctloop/steps/operations.hpp>
#include <ctloop/steps/program.hpp>

namespace ctloop::detail {

class step_checker {
public:
  constexpr explicit step_checker(step_program& program) : program_(&program) {}

  constexpr void check(const buffer<int>& steps) {
    declare("window", name_kind::window, none);
    for (const int step : steps) check_place(step);
    if (program_->refused) return;
    for (const int step : steps) declare_names(step);
    for (const int step : steps) resolve_names(step);
  }

private:
  [[nodiscard]] constexpr operation op_of(int step) const { return program_->steps[step].node->op; }
  [[nodiscard]] constexpr int parent_of(int step) const { return program_->steps[step].parent; }

  constexpr void refuse(refusal_cause cause, text_view subject) { program_->refused.raise(cause, subject); }

  [[nodiscard]] constexpr int enclosing_callback(int step) const {
    do step = parent_of(step);
    while (traits_of(op_of(step)).children != children_are::callback);
    return step;
  }

  constexpr void check_place(int step) {
    const operation op = op_of(step);
    if (op == operation::not_a_step) return refuse(refusal_cause::not_a_step, program_->text_of(step));
    const operation_traits traits = traits_of(op);
    if (traits.needs != api::everywhere) program_->special_steps.push(step);
    if (step != 0 && !may_stand_here(step)) refuse(refusal_cause::misplaced_step, traits.name);
    for (int i = 0; i < program_->steps[step].node->child_count; ++i) {
      const operation child = op_of(program_->steps[step].first_child + i);
      if (child != operation::not_a_step && !may_hold(op, i, child))
        refuse(refusal_cause::misplaced_step, traits_of(child).name);
    }
    if (op == operation::on_run || op == operation::before_run) count_runs(step);
    if (op == operation::await && enclosing_callback(step) == 0) program_->special_steps.push(step);
  }

  static constexpr bool is_link(operation op) { return op >= operation::on_fulfilled && op <= operation::on_finally; }

  static constexpr bool may_hold(operation parent, int position, operation child) {
    if (parent == operation::named) return traits_of(child).yields != name_kind::nothing;
    if (parent == operation::on_either)
      return child == (position == 0 ? operation::on_fulfilled : operation::on_rejected);
    if (parent == operation::chain) return position == 0 ? traits_of(child).is_value : is_link(child);
    return traits_of(parent).children != children_are::values || traits_of(child).is_value;
  }

  [[nodiscard]] constexpr bool may_stand_here(int step) const {
    const operation op = op_of(step);
    const placed_step& parent = program_->steps[parent_of(step)];
    const int followers = parent.first_child + parent.node->child_count - 1 - step;
    const operation callback = op_of(enclosing_callback(step));
    switch (op) {
    case operation::script:
    case operation::es_module: return false;
    case operation::await:
      return callback == operation::define_async || callback == operation::async_call ||
             callback == operation::es_module;
    case operation::returns: return callback != operation::script && callback != operation::es_module;
    case operation::stop_propagation:
    case operation::stop_immediate_propagation: return callback == operation::add_event_listener;
    case operation::try_block: {
      const placed_step& block = program_->steps[step];
      const operation last = block.node->child_count == 0 ? op : op_of(block.first_child + block.node->child_count - 1);
      return last == operation::catch_block || last == operation::finally_block;
    }
    case operation::catch_block:
      return parent.node->op == operation::try_block &&
             (followers == 0 || (followers == 1 && op_of(step + 1) == operation::finally_block));
    case operation::finally_block: return parent.node->op == operation::try_block && followers == 0;
    default: return !is_link(op) || traits_of(parent.node->op).children == children_are::links;
    }
  }

  constexpr void count_runs(int step) {
    int& counter = program_->steps[enclosing_callback(step)].counter;
    if (counter == none) counter = program_->last_counted_run.push(0);
    const long long run = program_->steps[step].node->number;
    if (run > program_->last_counted_run[counter]) program_->last_counted_run[counter] = run;
  }

  constexpr void declare_names(int step) {
    placed_step& placed = program_->steps[step];
    const operation op = placed.node->op;
    const unsigned kind = op == operation::named ? traits_of(op_of(placed.first_child)).yields : traits_of(op).declares;
    if (kind != name_kind::nothing) placed.name = declare(program_->text_of(step), kind, step);
    if (op == operation::message_channel) placed.second = declare(placed.node->second, kind, step);
  }

  constexpr void resolve_names(int step) {
    placed_step& placed = program_->steps[step];
    const operation op = placed.node->op;
    const text_view second = placed.node->second;
    if (const unsigned kinds = traits_of(op).uses; kinds != name_kind::nothing)
      placed.name = use(program_->text_of(step), kinds);
    switch (op) {
    case operation::element:
      placed.second = use(second, name_kind::window | name_kind::element);
      // A parent comes first, so no element can be its own ancestor.
      if (placed.second != none && program_->names[placed.second].declared_by >= step)
        refuse(refusal_cause::name_not_set, second);
      break;
    case operation::process_on: placed.second = process_event(second); break;
    case operation::emitter_on:
    case operation::emitter_once:
    case operation::emit:
      if (second == "error" || second == "newListener" || second == "removeListener")
        refuse(refusal_cause::not_modelled, second);
      placed.second = custom_event(second);
      break;
    case operation::add_event_listener:
    case operation::dispatch_event: placed.second = dom_event(second); break;
    default: break;
    }
  }

  static constexpr word hash_of(text_view text) {
    fingerprint hash;
    for (const char each : text) hash.add(each);
    return static_cast<word>(hash.value >> 1U);
  }

  /// The entry for this text, which is made if there is none. Event types share the table, and have no kind.
  constexpr int entry_for(text_view text) {
    word key = hash_of(text);
    for (int known = 0; (known = by_hash_.find(key)) != none; ++key)
      if (program_->names[known].text == text) return known;
    const int added = program_->names.push({text, name_kind::nothing, none});
    numeric_order by_number;
    by_hash_.insert(added, key, by_number);
    return added;
  }

  /// A variable may be set by many steps, but only to one kind of thing. A function or an element has one definition.
  constexpr int declare(text_view text, unsigned kind, int step) {
    constexpr unsigned promise_like = name_kind::promise | name_kind::resolvers;
    const int id = entry_for(text);
    step_name& name = program_->names[id];
    const bool fits =
        (name.kind == kind && kind != name_kind::function && kind != name_kind::element && name.declared_by != step) ||
        ((name.kind | kind) & ~promise_like) == 0;
    if (name.kind != name_kind::nothing && !fits) refuse(refusal_cause::name_taken, text);
    name.kind |= kind;
    name.declared_by = step;
    return id;
  }

  constexpr int use(text_view text, unsigned kinds) {
    const int id = entry_for(text);
    if ((program_->names[id].kind & kinds) != 0) return id;
    refuse(refusal_cause::unknown_name, text);
    return none;
  }

  constexpr int custom_event(text_view type) { return event_type::first_custom + entry_for(type); }

  constexpr int process_event(text_view type) {
    if (type == "exit") return event_type::exit;
    if (type == "beforeExit") return event_type::before_exit;
    if (type == "uncaughtException") return event_type::error;
    if (type == "unhandledRejection") return event_type::unhandled_rejection;
    if (type != "rejectionHandled") refuse(refusal_cause::not_modelled, type);
    return event_type::rejection_handled;
  }

  constexpr int dom_event(text_view type) {
    if (type == "message") return event_type::message;
    if (type == "click") return event_type::click;
    if (type == "error") return event_type::error;
    if (type == "unhandledrejection") return event_type::unhandled_rejection;
    if (type == "rejectionhandled") return event_type::rejection_handled;
    if (type == "load" || type == "DOMContentLoaded" || type == "pageshow" || type == "close")
      refuse(refusal_cause::not_modelled, type);
    return custom_event(type);
  }

  step_program* program_;
  sorted_queue<word> by_hash_;
};

constexpr step_program lower(const step_node& scenario) {
  step_program program;
  buffer<int> to_check;
  program.steps.push({&scenario, none, none, none, none, none});
  placed_step* steps = program.steps.items;
  int size = 1;
  for (int step = 0, capacity = program.steps.capacity; step < size; ++step) {
    const step_node& node = *steps[step].node;
    if (node.op > operation::io_event && (step != 0 || node.op != operation::script)) to_check.push(step);
    if (node.child_count == 0) continue;
    if (size + node.child_count > capacity) {
      program.steps.size = size;
      program.steps.reserve(4 * size + node.child_count);
      steps = program.steps.items;
      capacity = program.steps.capacity;
    }
    steps[step].first_child = size;
    const step_node* const* child = node.children;
    for (const int end = size + node.child_count; size != end; ++size)
      steps[size] = {*child++, step, none, none, none, none};
  }
  program.steps.size = size;
  if (to_check.size != 0) step_checker(program).check(to_check);
  return program;
}

} // namespace ctloop::detail

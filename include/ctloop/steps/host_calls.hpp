// The steps that are one call on the host, and the variables that they share.
#pragma once
#include <ctloop/loop/browser/loop.hpp>
#include <ctloop/loop/node/loop.hpp>
#include <ctloop/steps/operations.hpp>
#include <ctloop/steps/realm.hpp>

namespace ctloop::detail {

/// Whether this callback is a handler of a `then` or `catch` whose promise nothing takes.
constexpr bool ends_a_statement(const step_program& program, int handler) {
  const auto op_of = [&](int step) { return program.steps[step].node->op; };
  if (op_of(handler) != operation::on_fulfilled && op_of(handler) != operation::on_rejected)
    return op_of(handler) == operation::then;
  const int parent = program.steps[handler].parent;
  const int link = op_of(parent) == operation::on_either ? parent : handler;
  const placed_step& chain = program.steps[program.steps[link].parent];
  const children_are place = traits_of(op_of(chain.parent)).children;
  return link == chain.first_child + chain.node->child_count - 1 && op_of(chain.parent) != operation::named &&
         (place == children_are::callback || place == children_are::block);
}

class host_calls {
public:
  buffer<step_value> variables; // One for each name of the program.

  constexpr host_calls(const step_program& program, host& loop) : program_(&program), loop_(&loop) {}

  /// Refuses what the runtime lacks, even in a callback that never runs, and makes what exists from the start.
  constexpr void prepare() {
    variables.resize(program_->names.size);
    variables[0] = {step_value_kind::handle, global_target};
    for (const int step : program_->special_steps) {
      const placed_step& placed = program_->steps[step];
      const operation op = placed.node->op;
      const api needs = op == operation::await ? api::top_level_await : traits_of(op).needs;
      if (!loop_->model->apis.has(needs)) {
        return loop_->refused.raise(needs == api::node      ? refusal_cause::needs_node
                                    : needs == api::browser ? refusal_cause::needs_browser
                                                            : refusal_cause::needs_newer_version,
                                    op == operation::await ? "top-level await" : traits_of(op).name);
      }
      if (op == operation::await) loop_->module_awaits = true;
      if (op == operation::element) variables[placed.name] = handle(loop_->events.create(variables[placed.second].id));
      if (traits_of(op).declares == name_kind::emitter && variables[placed.name].kind == step_value_kind::undefined)
        variables[placed.name] = handle(loop_->events.create());
    }
  }

  /// Performs the step, and returns its handle if it has one. `promise` is for a step that is a promise.
  constexpr step_value perform(int step, int promise) {
    const placed_step& placed = program_->steps.items[step];
    const callback work{step, promise};
    const int held = placed.name == none || variables[placed.name].kind == step_value_kind::undefined
                         ? none
                         : variables[placed.name].id;
    if (held == none && placed.name != none && placed.node->op != operation::message_channel)
      return refuse_unless_clearing(step);
    switch (placed.node->op) {
    case operation::set_interval: return handle(loop_->set_timer(work, static_cast<double>(placed.node->number), true));
    case operation::sleep_for: loop_->set_timer(work, static_cast<double>(placed.node->number), false); break;
    case operation::clear_timeout:
    case operation::clear_interval: loop_->clear_timer(held); break;
    case operation::queue_microtask: loop_->queue_microtask(work, loop_->context); break;
    case operation::busy: loop_->block_for(placed.node->number); break;
    case operation::io_event: loop_->expect_outside_event(work, milliseconds(placed)); break;
    case operation::remove_listener: loop_->events.remove_listener(held); break;
    case operation::message_channel:
      variables[placed.name] = handle(loop_->open_channel());
      variables[placed.second] = handle(message_ports::peer_of(variables[placed.name].id));
      break;
    case operation::on_message:
      loop_->events.add_listener(loop_->target_of_port(held), event_type::message, work);
      if (loop_->model->is_node()) {
        static_cast<node_loop*>(loop_)->reference_port(held, true);
        static_cast<node_loop*>(loop_)->expect_message_events();
      }
      [[fallthrough]];
    case operation::start_port: loop_->start_port(held); break;
    case operation::post_message: loop_->post_message(held, second_text(step)); break;
    case operation::close_port: loop_->close_port(held); break;
    default:
      return loop_->model->is_node() ? perform_on(static_cast<node_loop&>(*loop_), work, held)
                                     : perform_on(static_cast<browser_loop&>(*loop_), work, held);
    }
    return {};
  }

  constexpr void archive(archiver auto& io) {
    io.each(variables);
    io.each(observed_);
  }

private:
  static constexpr step_value handle(int id) { return {step_value_kind::handle, id}; }
  static constexpr int second_text(int step) { return step_value{step_value_kind::second_text, step}.packed(); }
  static constexpr int milliseconds(const placed_step& placed) {
    return static_cast<int>(placed.node->number < 2147483647 ? placed.node->number : 2147483647);
  }

  /// JavaScript lets a script clear `undefined`.
  constexpr step_value refuse_unless_clearing(int step) {
    const operation op = program_->steps[step].node->op;
    if (op != operation::clear_timeout && op != operation::clear_interval && op != operation::clear_immediate &&
        op != operation::cancel_animation_frame && op != operation::cancel_idle_callback)
      loop_->refused.raise(refusal_cause::name_not_set, program_->text_of(step));
    return {};
  }

  constexpr step_value perform_on(node_loop& node, callback work, int held) {
    const placed_step& placed = program_->steps.items[work.code];
    const node_rules& rules = node.model->node;
    switch (const operation op = placed.node->op) {
    case operation::set_immediate: return handle(node.set_immediate(work));
    case operation::clear_immediate: node.clear_immediate(held); break;
    case operation::next_tick: node.next_tick(work); break;
    case operation::ref:
    case operation::unref:
      if (program_->names[placed.name].kind == name_kind::timer) {
        node.reference_timer(held, op == operation::ref);
      } else {
        node.reference_immediate(held, op == operation::ref);
      }
      break;
    case operation::refresh: node.refresh_timer(held); break;
    case operation::read_file: node.submit_file_operation(work, rules.read_file_jobs); break;
    case operation::read_file_promise: node.submit_file_operation(work, rules.promised_read_file_jobs); break;
    case operation::stat_file:
    case operation::stat_file_promise: node.submit_file_operation(work, 1); break;
    case operation::pending_callback: node.add_pending_callback(work); break;
    case operation::close_callback: node.add_close_callback(work); break;
    case operation::process_on: return handle(node.events.add_listener(global_target, placed.second, work));
    case operation::emitter_on:
    case operation::emitter_once:
      return handle(node.events.add_listener(held, placed.second, work, {.once = op == operation::emitter_once}));
    default:
      node.set_exit_code(static_cast<int>(placed.node->number));
      if (op == operation::process_exit) node.exit_at_once();
    }
    return {};
  }

  constexpr step_value perform_on(browser_loop& page, callback work, int held) {
    const placed_step& placed = program_->steps.items[work.code];
    const long long number = placed.node->number;
    switch (placed.node->op) {
    case operation::request_animation_frame: return handle(page.request_frame(work));
    case operation::cancel_animation_frame: page.cancel_frame(held); break;
    case operation::request_idle_callback: return handle(page.request_idle(work, milliseconds(placed)));
    case operation::cancel_idle_callback: page.cancel_idle(held); break;
    case operation::post_task: page.post_task(work, static_cast<task_priority>(number)); break;
    case operation::scheduler_yield: page.post_continuation(work); break;
    case operation::window_post_message: page.post_window_message(second_text(work.code)); break;
    case operation::add_event_listener:
      if (program_->names[placed.name].kind == name_kind::port) held = page.target_of_port(held);
      return handle(page.events.add_listener(
          held, placed.second, work,
          {.once = (number & listens_once) != 0, .capture = (number & listens_in_capture) != 0}));
    case operation::user_click: page.expect_click(held, none, milliseconds(placed)); break;
    case operation::mutation_observer:
      page.create_observer(work);
      observed_.push(held);
      break;
    case operation::mutate:
      for (int observer = 0; observer < observed_.size; ++observer)
        if (observed_[observer] == held) page.note_mutation(observer);
      break;
    default:
      page.events.stop_propagation(page.events.depth - 1, placed.node->op == operation::stop_immediate_propagation);
    }
    return {};
  }

  const step_program* program_;
  host* loop_;
  buffer<int> observed_; // The element of each observer.
};

} // namespace ctloop::detail

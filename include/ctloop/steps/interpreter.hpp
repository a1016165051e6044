// Runs steps. It decides no order: it asks the host to queue callbacks, and runs those that the host hands back.
#pragma once
#include <ctloop/steps/state.hpp>

namespace ctloop::detail {

class step_interpreter : public step_state {
public:
  static constexpr int max_call_depth = 2000;

  constexpr step_interpreter(const step_program& code, host& loop) : step_state(code, loop) {}

  constexpr void start() {
    if (program_->refused.cause != refusal_cause::none) {
      loop_->refused = program_->refused;
    } else if (program_->names.size != 0) {
      runs_.resize(program_->last_counted_run.size);
      resolvers_.resize(program_->names.size, none);
      calls_.prepare();
    }
    loop_->start({0, none}, node_of(0).op == operation::es_module ? entry_kind::module : entry_kind::script);
  }

  constexpr void begin(task next) { beginning_ = next; }

  constexpr bool run(fuel& left) {
    if (const int step = beginning_.work.code; step != none) {
      beginning_.work.code = none;
      const placed_step& placed = program_->steps.items[step];
      const operation op = placed.node->op;
      int next = placed.first_child;
      // Most callbacks hold only plain steps, and end here without ever needing a frame.
      if (op == operation::then || op == operation::set_timeout) {
        const int end = next + placed.node->child_count;
        if ((next = run_plain_steps(next, end, left)) == end && placed.counter == none) return true;
      }
      begin_task(step, beginning_.work.data);
      if (next != placed.first_child) stack_.frames.back().next = next;
      left -= 2 * fuel_per_step;
    }
    return run_frames(left);
  }

private:
  static constexpr fuel fuel_per_step = 45;

  /// The three commonest steps, which neither throw nor call. Returns where it stopped.
  constexpr int run_plain_steps(int step, int end, fuel& left) {
    const placed_step* const steps = program_->steps.items;
    host& loop = *loop_;
    const bool is_tracing = loop.is_tracing;
    for (; step < end && left > 0; ++step) {
      const operation op = steps[step].node->op;
      if (op > operation::then) break;
      if (is_tracing) loop.note_site(step);
      if (op == operation::console_log)
        loop.print(step);
      else if (op == operation::then)
        loop.queue_microtask({step, none}, loop.context == none ? none : loop.context_if_settled());
      else
        result_ = {step_value_kind::handle,
                   loop.set_timer({step, none}, static_cast<double>(steps[step].node->number), false)};
      left -= op == operation::set_timeout ? 2 * fuel_per_step : fuel_per_step / 2;
    }
    return step;
  }

  constexpr bool run_frames(fuel& left) {
    buffer<step_frame>& frames = stack_.frames;
    while (frames.size != 0 && loop_->refused.cause == refusal_cause::none) {
      step_frame& top = frames.items[frames.size - 1];
      if (completion_ == completion::normal) top.next = run_plain_steps(top.next, top.end, left);
      if (left <= 0) return false;
      left -= 3 * fuel_per_step;
      if (top.next < top.end && completion_ == completion::normal) {
        enter(top.next++);
      } else if (top.role == frame_role::block) {
        leave_block(top);
      } else {
        leave_function(frames.items[--frames.size]);
      }
    }
    return true;
  }

  constexpr void begin_task(int step, int data) {
    if (step == promise_job_code && data != none) return begin_job(data);
    switch (node_of(step).op) {
    case operation::then: return call(step, frame_role::bare_then, none, {});
    case operation::es_module: return begin_module();
    case operation::post_task: return call(step, frame_role::settles, data, {});
    case operation::read_file_promise:
    case operation::stat_file_promise: static_cast<node_loop*>(loop_)->check_file_promise(); [[fallthrough]];
    case operation::sleep_for:
    case operation::scheduler_yield: return promises_.fulfill(data, {}, realm_);
    default:
      return call(step, frame_role::task, none,
                  beginning_.source == queue::listeners ? argument_of(beginning_) : step_value{});
    }
  }

  [[nodiscard]] constexpr const step_node& node_of(int step) const { return *program_->steps.items[step].node; }

  constexpr void call(int step, frame_role role, int link, step_value argument) {
    const placed_step& placed = program_->steps.items[step];
    int run = 0;
    if (placed.counter != none) {
      int& runs = runs_[placed.counter];
      run = runs > program_->last_counted_run[placed.counter] ? runs : ++runs;
    }
    const int depth = stack_.frames.push(
        {step, placed.first_child, placed.first_child + placed.node->child_count, role, run, link, argument});
    if (depth > max_call_depth) loop_->refused.raise(refusal_cause::too_large, "the depth of calls");
  }

  /// Runs this many of the step's children, and then `leave_block`.
  constexpr void open_block(int step, int children, int count = 0, step_value held = {}) {
    const int first = program_->steps[step].first_child;
    stack_.frames.push({step, first, first + children, frame_role::block, count, none, held});
  }

  [[nodiscard]] constexpr step_value argument_of(task listener) const {
    const event& fired = loop_->events.current_event();
    if (fired.type == event_type::exit || fired.type == event_type::before_exit)
      return {step_value_kind::number, listener.argument};
    if (fired.type == event_type::rejection_handled) return {};
    const step_value given = step_value::unpack(listener.argument);
    const bool is_error = given.kind == step_value_kind::type_error || given.kind == step_value_kind::aggregate_error;
    const bool was_rejection = fired.type == event_type::error && fired.promise != none;
    return was_rejection && !is_error ? step_value{step_value_kind::unhandled_rejection_error, 0} : given;
  }

  constexpr void begin_module() {
    const int promise = promises_.create();
    const step_value end{step_value_kind::module_end, 0};
    promises_.then(promise, {true, true, end, end}, none, realm_);
    call(0, frame_role::settles, promise, {});
  }

  constexpr void begin_job(int job) {
    const job_call<step_value> wanted = promises_.begin_job(job, realm_);
    if (wanted.kind == job_call_kind::nothing) return;
    if (wanted.function.kind == step_value_kind::module_end)
      return loop_->module_settled(wanted.rejected, wanted.argument.packed());
    if (wanted.kind == job_call_kind::resume) {
      stack_.resume(wanted.function);
      result_ = wanted.argument;
      completion_ = wanted.rejected ? completion::throwing : completion::normal;
      return;
    }
    if (wanted.kind == job_call_kind::then) resolvers_[program_->steps[wanted.function.id].name] = wanted.resolvers;
    call(wanted.function.id, frame_role::job, job,
         wanted.kind == job_call_kind::handler ? wanted.argument : step_value{});
  }

  constexpr void enter(int step) {
    const placed_step& placed = program_->steps.items[step];
    const step_node& node = *placed.node;
    if (loop_->is_tracing) loop_->note_site(step);
    switch (node.op) {
    case operation::define:
    case operation::define_async:
    case operation::element: return;
    case operation::on_run:
    case operation::before_run: {
      const int run = stack_.frames[stack_.innermost_function()].count;
      if (node.op == operation::on_run ? run == node.number : run < node.number) open_block(step, node.child_count);
      return;
    }
    case operation::repeat:
      if (node.number > 0)
        open_block(step, node.child_count, static_cast<int>(node.number < 2147483647 ? node.number : 2147483647));
      return;
    case operation::try_block: return open_block(step, first_clause(step) - placed.first_child);
    case operation::call: return call_function(program_->names[placed.name].declared_by);
    case operation::async_call: return call_function(step);
    case operation::new_promise: {
      const int promise = promises_.create();
      resolvers_[placed.name] = promises_.make_resolvers(promise);
      return call(step, frame_role::executor, resolvers_[placed.name], step_realm::value_of_promise(promise));
    }
    case operation::throws: completion_ = completion::throwing; [[fallthrough]];
    case operation::value: result_ = {step_value_kind::text, step}; return;
    case operation::undefined: result_ = {}; return;
    case operation::argument: result_ = current_argument(); return;
    case operation::thenable: result_ = {step_value_kind::thenable, step}; return;
    case operation::promise: result_ = calls_.variables[placed.name]; return;
    case operation::rejected:
      result_ = step_realm::value_of_promise(promises_.create());
      return promises_.reject(result_.id, {step_value_kind::text, step}, realm_);
    case operation::reject:
      if (const int promise = use_resolvers(step); promise != none)
        promises_.reject(promise, {step_value_kind::second_text, step}, realm_);
      return;
    case operation::emit:
    case operation::dispatch_event:
      loop_->events.begin_dispatch({calls_.variables[placed.name].id, placed.second,
                                    node.op == operation::emit ? dispatch_style::emitter : dispatch_style::bubbling,
                                    none, none});
      return open_block(step, 0);
    case operation::steps: return open_block(step, node.child_count);
    default: break;
    }
    const operation_traits traits = traits_of(node.op);
    if (traits.children != children_are::absent && traits.children != children_are::callback)
      return open_block(step, node.child_count == 0 ? 0 : 1);
    const int promise = traits.is_value ? promises_.create() : none;
    const step_value handle = calls_.perform(step, promise);
    result_ = traits.is_value ? step_realm::value_of_promise(promise) : handle;
    if (node.op == operation::process_exit) stack_.frames.clear();
  }

  constexpr void call_function(int step) {
    if (node_of(step).op == operation::define) return call(step, frame_role::call, none, {});
    call(step, frame_role::settles, promises_.create(), {});
  }

  [[nodiscard]] constexpr step_value current_argument() const {
    int index = stack_.frames.size - 1;
    while (stack_.frames[index].role == frame_role::block &&
           node_of(stack_.frames[index].step).op != operation::catch_block)
      --index;
    return stack_.frames[index].role == frame_role::executor ? step_value{} : stack_.frames[index].held;
  }

  constexpr int use_resolvers(int step) {
    const int resolvers = resolvers_[program_->steps[step].name];
    if (resolvers != none) return promises_.use_resolvers(resolvers);
    loop_->refused.raise(refusal_cause::name_not_set, program_->text_of(step));
    return none;
  }

  constexpr void leave_function(step_frame ended) {
    const bool threw = completion_ == completion::throwing;
    if (completion_ == completion::normal) result_ = {};
    completion_ = completion::normal;
    switch (ended.role) {
    case frame_role::task:
      if (threw) loop_->task_threw(result_.packed());
      return;
    case frame_role::bare_then:
      if (threw || (result_.kind != step_value_kind::undefined && !is_dropped(ended.step)))
        promises_.complete(promises_.create(), result_, threw, realm_);
      return;
    case frame_role::job:
      if (threw || !is_dropped(ended.step)) promises_.end_job(ended.link, result_, threw, realm_);
      return;
    case frame_role::settles:
      if (node_of(ended.step).op == operation::post_task) {
        const int job = promises_.make_completion(ended.link, result_, threw);
        return static_cast<browser_loop*>(loop_)->settle_posted_task({promise_job_code, job});
      }
      promises_.complete(ended.link, result_, threw, realm_);
      result_ = step_realm::value_of_promise(ended.link);
      return;
    case frame_role::executor:
      if (threw && promises_.use_resolvers(ended.link) != none) promises_.reject(ended.held.id, result_, realm_);
      result_ = calls_.variables[program_->steps[ended.step].name] = ended.held;
      return;
    default:
      if (threw) completion_ = completion::throwing;
    }
  }

  /// Whether the engine never looks at the promise or thenable that this handler has returned.
  constexpr bool is_dropped(int handler) {
    return (result_.kind == step_value_kind::promise || result_.kind == step_value_kind::thenable) &&
           ends_a_statement(*program_, handler) && loop_->drops_unused_promises();
  }

  constexpr void leave_block(step_frame& frame) {
    const int step = frame.step;
    const placed_step& placed = program_->steps[step];
    const operation op = placed.node->op;
    if (op == operation::try_block) return continue_try(frame);
    if (op == operation::emit || op == operation::dispatch_event) return continue_dispatch(op);
    if (completion_ == completion::normal) {
      if (op >= operation::promise_all && op <= operation::promise_any) return continue_combinator(frame);
      if (op == operation::repeat && --frame.count > 0) {
        frame.next = placed.first_child;
        return;
      }
    }
    stack_.frames.pop();
    if (completion_ == completion::normal) apply(step, op);
  }

  /// The step's one operand is in `result_`.
  constexpr void apply(int step, operation op) {
    const resolution<step_value> operand_value = step_realm::classify(result_);
    switch (op) {
    case operation::returns: completion_ = completion::returning; return;
    case operation::named: calls_.variables[program_->steps[step].name] = result_; return;
    case operation::resolved:
      result_ = step_realm::value_of_promise(promises_.promise_for(operand_value, realm_));
      return;
    case operation::chain: return attach_links(step, promises_.promise_for(operand_value, realm_));
    case operation::resolve:
      if (const int promise = use_resolvers(step); promise != none) promises_.resolve(promise, operand_value, realm_);
      return;
    case operation::await:
      result_ = step_realm::value_of_promise(stack_.frames[stack_.innermost_function()].link);
      return promises_.await(operand_value, stack_.suspend(), loop_->model->language.await_wraps_promises, realm_);
    case operation::log_value: {
      buffer<char> text;
      append(text, program_->text_of(step));
      text.push(' ');
      realm_.show(result_, text);
      return loop_->print(-1 - computed_lines_.add(view_of(text)));
    }
    default: return;
    }
  }

  constexpr void attach_links(int chain, int promise) {
    const placed_step& placed = program_->steps[chain];
    for (int link = placed.first_child + 1; link < placed.first_child + placed.node->child_count; ++link) {
      const operation op = node_of(link).op;
      const int first = op == operation::on_either ? program_->steps[link].first_child : link;
      const step_value handler{step_value_kind::function, first};
      const step_value second{step_value_kind::function, op == operation::on_either ? first + 1 : first};
      const int derived = promises_.create();
      if (op == operation::on_finally) {
        promises_.finally(promise, handler, derived, realm_);
      } else {
        promises_.then(promise, {op != operation::on_rejected, op != operation::on_fulfilled, handler, second}, derived,
                       realm_);
      }
      promise = derived;
    }
    result_ = step_realm::value_of_promise(promise);
  }

  /// As in an array literal, all the inputs are made before the combinator sees any.
  constexpr void continue_combinator(step_frame& frame) {
    const placed_step& placed = program_->steps[frame.step];
    if (placed.node->child_count != 0) frame.link = operands_.push({result_, frame.link});
    if (frame.end < placed.first_child + placed.node->child_count) {
      ++frame.end;
      return;
    }
    buffer<step_value> inputs;
    for (int at = stack_.frames.pop().link; at != none; at = operands_[at].previous) inputs.push(operands_[at].value);
    const auto kind =
        static_cast<combinator_kind>(static_cast<int>(placed.node->op) - static_cast<int>(operation::promise_all));
    result_ = step_realm::value_of_promise(promises_.create());
    const int combinator = promises_.begin_combinator(kind, result_.id);
    while (!inputs.empty())
      promises_.add_input(combinator, promises_.promise_for(step_realm::classify(inputs.pop()), realm_), realm_);
    promises_.close_inputs(combinator, realm_);
  }

  [[nodiscard]] constexpr int first_clause(int try_step) const {
    const placed_step& placed = program_->steps[try_step];
    const int last = placed.first_child + placed.node->child_count - 1;
    return last > placed.first_child && node_of(last - 1).op == operation::catch_block ? last - 1 : last;
  }

  constexpr void continue_try(step_frame& frame) {
    enum stage { in_body, in_catch, in_finally };
    const int clause = first_clause(frame.step);
    const int last = program_->steps[frame.step].first_child + node_of(frame.step).child_count - 1;
    frame.next = frame.end;
    if (frame.count == in_body && completion_ == completion::throwing && node_of(clause).op == operation::catch_block) {
      frame.count = in_catch;
      completion_ = completion::normal;
      open_block(clause, node_of(clause).child_count, 0, result_);
    } else if (frame.count != in_finally && node_of(last).op == operation::finally_block) {
      frame.count = in_finally;
      frame.link = static_cast<int>(completion_);
      frame.held = result_;
      completion_ = completion::normal;
      open_block(last, node_of(last).child_count);
    } else if (const step_frame ended = stack_.frames.pop();
               ended.count == in_finally && completion_ == completion::normal) {
      completion_ = static_cast<completion>(ended.link);
      result_ = ended.held;
    }
  }

  /// A listener's throw leaves `emit`, but is only reported by `dispatchEvent`.
  constexpr void continue_dispatch(operation op) {
    if (completion_ == completion::throwing && op == operation::emit) {
      loop_->events.abandon_dispatch();
      stack_.frames.pop();
      return;
    }
    if (completion_ == completion::throwing) loop_->task_threw(result_.packed());
    completion_ = completion::normal;
    const task listener = loop_->next_listener();
    if (listener.work.code != none) return call(listener.work.code, frame_role::call, none, argument_of(listener));
    stack_.frames.pop();
  }
};

} // namespace ctloop::detail

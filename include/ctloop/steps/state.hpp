// All that a scenario of steps changes as it runs, and how to tell whether it has been in that state before.
#pragma once
#include <ctloop/explore/guest.hpp>
#include <ctloop/steps/call_stack.hpp>
#include <ctloop/steps/host_calls.hpp>

namespace ctloop::detail {

class step_state {
public:
  using program = step_program;

  /// A line is the step that printed it or, below 0, one that was computed.
  [[nodiscard]] constexpr text_view line(int id) const {
    if (id < 0) return computed_lines_[-1 - id];
    const step_node& log = *program_->steps.items[id].node;
    return {log.text, log.length};
  }
  constexpr void forget_lines() { computed_lines_.clear(); }

  constexpr fuel describe(const buffer<waiting_callback>& waiting, fingerprint& hash) {
    describer walk{this, &hash};
    for (const waiting_callback& each : waiting) {
      const task& next = each.waiting;
      hash.add(next.work.code);
      hash.add(next.source == queue::timers || next.source == queue::frames ? 0 : next.argument);
      if (next.work.code < 0 || next.work.data == none) continue;
      if (next.work.code == promise_job_code) {
        promises_.describe_job(next.work.data, hash, walk);
      } else {
        promises_.describe_promise(next.work.data, hash, walk);
      }
    }
    for (const int runs : runs_) hash.add(runs);
    for (const step_value variable : calls_.variables) walk(variable);
    for (const int resolvers : resolvers_)
      if (resolvers != none) promises_.describe_resolvers(resolvers, hash, walk);
    return 10 * (waiting.size + runs_.size + walk.visited);
  }

  constexpr void archive(archiver auto& io) {
    // What the last task left behind would keep the search from merging equal states.
    if (stack_.frames.empty()) result_ = {};
    if (beginning_.work.code == none) beginning_ = no_task;
    io(completion_, result_.kind, result_.id);
    beginning_.archive(io);
    stack_.archive(io);
    promises_.archive(io);
    realm_.archive(io);
    calls_.archive(io);
    computed_lines_.archive(io);
    io.each(runs_);
    io.each(resolvers_);
    io.each(operands_);
  }

protected:
  enum class completion : unsigned char { normal, returning, throwing };

  /// A value that waits for the rest of its list, linked to the one before it.
  struct operand {
    step_value value;
    int previous;
    constexpr void archive(archiver auto& io) { io(value.kind, value.id, previous); }
  };

  constexpr step_state(const step_program& code, host& loop)
      : program_(&code), loop_(&loop), realm_(code, loop), calls_(code, loop) {}

  const step_program* program_;
  host* loop_;
  task beginning_ = no_task; // Handed over, but not yet started.
  call_stack stack_;
  completion completion_ = completion::normal;
  step_value result_{}; // Of the last step, or what is being returned or thrown.
  promises<step_value> promises_;
  step_realm realm_;
  host_calls calls_;
  text_table computed_lines_;
  buffer<int> runs_;      // For each counted callback.
  buffer<int> resolvers_; // For each name.
  buffer<operand> operands_;

private:
  struct describer {
    const step_state* state;
    fingerprint* hash;
    int depth = 0;
    int visited = 0;

    constexpr void operator()(step_value value) {
      ++visited;
      hash->add(static_cast<int>(value.kind));
      if (value.kind == step_value_kind::handle) return;
      const bool is_structured = value.kind == step_value_kind::promise || value.kind == step_value_kind::continuation;
      if (!is_structured || depth > 3) return hash->add(is_structured ? state->promises_.count() + value.id : value.id);
      ++depth;
      if (value.kind == step_value_kind::promise) {
        state->promises_.describe_promise(value.id, *hash, *this);
      } else {
        for (const step_frame* frame = state->stack_.frames_of(value); frame->step != none; ++frame) describe(*frame);
      }
      --depth;
    }

    constexpr void describe(const step_frame& frame) {
      hash->add(frame.step);
      hash->add(frame.next);
      hash->add(frame.count);
      (*this)(frame.held);
      if (frame.role == frame_role::settles) (*this)(step_realm::value_of_promise(frame.link));
    }
  };
};

} // namespace ctloop::detail

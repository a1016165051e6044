#include "engine.hpp"

#include <ctloop/js.hpp>

#include <algorithm>

namespace ctloop::command {
namespace {

template <class... Runtimes> std::vector<runtime_model> models_of(boost::mp11::mp_list<Runtimes...> /*recorded*/) {
  return {browser::model, Runtimes::model..., textbook_node::model};
}

/// The error's name, and its message if this engine's words are known.
std::string text_of_error(detail::js::machine& vm, detail::js::value error) {
  namespace js = detail::js;
  js::value text = vm.join(error);
  if (js::is_object(error)) {
    const js::value name = vm.peek(error, js::names::name).content;
    const js::value message = vm.peek(error, js::names::message).content;
    if (js::is_string(name)) text = name;
    if (js::is_string(message) && message != js::empty_string) text = vm.join(text, ": ", message);
  }
  detail::buffer<char> bytes;
  js::append_utf8(bytes, vm.view(text));
  return std::string(detail::view_of(bytes));
}

template <detail::event_loop Loop>
std::optional<uncaught_error> find_uncaught(const js_program& program, const runtime_model& model) {
  detail::steady_run<js_program::interpreter, Loop> steady(program, model, {});
  detail::fuel enough_for_a_snippet = 10'000'000;
  steady.advance(enough_for_a_snippet);
  js_program::interpreter& vm = steady.running.interpreter;
  if (vm.first_uncaught == detail::js::hole) return std::nullopt;
  return uncaught_error{program.line_of(vm.uncaught_offset), text_of_error(vm, vm.first_uncaught)};
}

} // namespace

const std::vector<runtime_model>& named_runtimes() {
  static const std::vector<runtime_model> all = models_of(recorded_runtimes{});
  return all;
}

std::optional<runtime_model> runtime_named(std::string_view name) {
  for (const runtime_model& model : named_runtimes())
    if (model.name == name) return model;
  return std::nullopt;
}

struct script::compiled {
  js_program program;
};

script::script(std::string_view source, bool is_module)
    : compiled_(std::make_shared<compiled>(compiled{compile_js(source, is_module)})),
      code_(listing_of(compiled_->program, source)) {}

std::optional<uncaught_error> script::first_uncaught(const runtime_model& model) const {
  return model.is_node() ? find_uncaught<detail::node_loop>(compiled_->program, model)
                         : find_uncaught<detail::browser_loop>(compiled_->program, model);
}

bool script::is_module() const { return compiled_->program.is_module; }

report script::examine(const runtime_model& model, replays wanted, const run_options& options) const {
  const js_program& program = compiled_->program;
  const outcome found = analyse(program, model, {.run = options});
  report result(model, found);
  for (const outcome::order& order : found.orders)
    result.is_cut_short = result.is_cut_short || order.line_count == options.first_lines;
  const int count = result.is_race() ? wanted.of_a_race : wanted.of_an_only_order && !found.refused ? 1 : 0;
  for (int index = 0; index < std::min(count, found.orders.size); ++index)
    result.add(replay_order(program, model, found, index, options));
  return result;
}

} // namespace ctloop::command

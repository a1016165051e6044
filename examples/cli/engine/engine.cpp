#include "engine.hpp"

#include <ctloop/js.hpp>

#include <algorithm>

namespace ctloop::command {
namespace {

template <class... Runtimes> std::vector<runtime_model> models_of(boost::mp11::mp_list<Runtimes...> /*recorded*/) {
  return {browser::model, Runtimes::model..., textbook_node::model};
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

// libFuzzer's entry: any bytes, as a script. The sanitizers judge the run. See run.sh.
#include <engine.hpp>

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view source(reinterpret_cast<const char*>(bytes), size);
  const ctloop::command::script script(source);

  // Small limits keep each run short, so that a slow one is work that no fuel pays for.
  ctloop::run_options options;
  options.limit.callbacks = 2'000;
  options.limit.run_fuel = options.limit.search_fuel = 1'000'000;
  const auto& runtimes = ctloop::command::named_runtimes();
  for (const ctloop::runtime_model& model : {runtimes.front(), runtimes[size % runtimes.size()]}) {
    const ctloop::report found = script.examine(model, {}, options);
    const bool has_place = found.refused.line > 0 && found.refused.column > 0;
    if (found.refused.cause == ctloop::refusal_cause::invalid_source && !has_place) std::abort();
    if (!found.refused && found.orders.empty()) std::abort();
  }
  return 0;
}

// Every claim and result takes JavaScript text as it takes steps.
#include <ctloop/js.hpp>

using namespace ctloop;

using mixed = js<R"(
  for (var i = 0; i < 2; i++) setTimeout(() => console.log('timer', i))
  Promise.resolve().then(() => console.log('job'))
)">;
static_assert(prints<mixed, browser, "job", "timer 2", "timer 2">);
static_assert(!prints<mixed, browser, "job", "timer 0", "timer 1">);
static_assert(is_deterministic<mixed, browser>);
static_assert(agree<mixed, browser, node<22>>);
static_assert(output_v<mixed, browser>[1] == text_view{"timer 2"});
static_assert(std::is_same_v<output_t<mixed, browser>, lines<"job", "timer 2", "timer 2">>);
static_assert(prints_t<mixed, browser, output_t<mixed, browser>>::value);

using race = js<"setTimeout(() => console.log('timer')); setImmediate(() => console.log('immediate'))">;
static_assert(!is_deterministic<race, node<22>>);
static_assert(may_print<race, node<22>, "immediate", "timer">);
static_assert(!always_before<race, node<22>, "timer", "immediate">);
static_assert(std::is_same_v<orders_t<race, node<22>>,
                             boost::mp11::mp_list<lines<"timer", "immediate">, lines<"immediate", "timer">>>);
static_assert(!trace_v<race, node<22>, 1>.empty() && reason_v<race, node<22>, 1>.size() > 0);

// A module's ticks wait for its jobs. Module syntax alone also makes one.
constexpr label tick_or_job = "process.nextTick(console.log, 'tick'); queueMicrotask(() => console.log('job'))";
static_assert(prints<js<tick_or_job>, node<22>, "tick", "job">);
static_assert(prints<js_module<tick_or_job>, node<22>, "job", "tick">);
static_assert(exits_with<js<"await new Promise(() => {})">, node<22>, 13>);

using endless = js<"setInterval(() => console.log('再来'), 10)">;
static_assert(starts_with<endless, steady<browser>, "再来", "再来">);
static_assert(first_lines_v<endless, steady<browser>, 2>.size() == 2);

using page = js<R"(
  document.body.innerHTML = '<div><button>go</button></div>'
  new MutationObserver(() => console.log('observer')).observe(document.body, { attributes: true })
  document.body.onclick = () => { document.body.dataset.noise = Math.random(); console.log('click') }
  document.querySelector('div > button').click()
  const end = Date.now() + 20
  while (Date.now() < end);
)">;
static_assert(prints<page, browser, "click", "observer">);

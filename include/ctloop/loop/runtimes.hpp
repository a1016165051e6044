// The runtimes. Each is a list of phases plus a row of rules, and you can build your own in the same way.
#pragma once
#include <ctloop/loop/rules.hpp>

#include <boost/mp11/list.hpp>

#include <type_traits>

namespace ctloop {

template <phase Phase> using phase_c = std::integral_constant<phase, Phase>;

using node_phases = boost::mp11::mp_list<phase_c<phase::timers>,       // setTimeout, setInterval
                                         phase_c<phase::pending>,      // I/O results that were put off
                                         phase_c<phase::idle_prepare>, // Node's own use
                                         phase_c<phase::poll>,         // files, connections, data; the loop sleeps here
                                         phase_c<phase::check>,        // setImmediate
                                         phase_c<phase::close>>;       // close callbacks

/// In each turn a browser runs the first of these that has work, and then all microtasks.
using browser_phases =
    boost::mp11::mp_list<phase_c<phase::input>, phase_c<phase::rendering>, phase_c<phase::task>, phase_c<phase::idle>>;

template <class T>
concept runtime = std::is_same_v<decltype(T::model), const runtime_model>;

namespace detail {

/// Whether these are phases of `Host`, with `Needed` among them: the one in which the loop sleeps.
template <class Phases, class Host, phase Needed> inline constexpr bool are_phases_of = false;
template <phase... Phases, phase... Host, phase Needed>
inline constexpr bool
    are_phases_of<boost::mp11::mp_list<phase_c<Phases>...>, boost::mp11::mp_list<phase_c<Host>...>, Needed> =
        sizeof...(Phases) <= runtime_model::max_phases && ((Phases == Needed) || ...) &&
        (((1U << static_cast<unsigned>(Phases)) | ... | 0U) & ~((1U << static_cast<unsigned>(Host)) | ...)) == 0;

template <class T>
concept node_phases_with_poll = are_phases_of<T, node_phases, phase::poll>;
template <class T>
concept browser_phases_with_task = are_phases_of<T, browser_phases, phase::task>;

inline constexpr api_set modern_apis = api_set{}
                                           .with(api::queue_microtask)
                                           .with(api::modules)
                                           .with(api::promise_all_settled)
                                           .with(api::top_level_await)
                                           .with(api::promise_any)
                                           .with(api::message_channel);

template <class... Phases> constexpr runtime_model node_model(boost::mp11::mp_list<Phases...>, node_rules rules) {
  return {.phases = {Phases::value...},
          .phase_count = sizeof...(Phases),
          .apis = modern_apis.with(api::node),
          .language = {.node_library = 26},
          .node = rules};
}

template <class... Phases>
constexpr runtime_model browser_model(boost::mp11::mp_list<Phases...>, const char* name, browser_rules engine) {
  return {.name = name,
          .phases = {Phases::value...},
          .phase_count = sizeof...(Phases),
          .apis = modern_apis.with(api::browser),
          .engines = {engine, engine},
          .engine_count = 1};
}

constexpr runtime_model either_engine(const char* name, runtime_model first, const runtime_model& second) {
  first.name = name;
  first.engines[first.engine_count++] = second.engines[0];
  return first;
}

constexpr runtime_model held_steady(runtime_model model) {
  model.is_steady = true;
  return model;
}

constexpr runtime_model renamed(const char* name, runtime_model model) {
  model.name = name;
  return model;
}

constexpr runtime_model widened(runtime_model model, int extra) {
  model.allowed_slack = model.allowed_slack.widened(extra);
  return model;
}

/// The recorded builds of Node, newest first, each as what differs from the one above. Any other has no phases.
constexpr runtime_model recorded_node(int version) {
  runtime_model model = node_model(node_phases{}, {});
  node_rules& rules = model.node;
  model.language.node_library = version;

  if (version == 26) {
    rules.read_file_jobs = rules.promised_read_file_jobs = 1;
    return renamed("node26", model);
  }
  rules.drains_before_check = true;
  if (version == 24) return renamed("node24", model);

  model.language.rejection_closes_sync_iterator = false;
  if (version == 22) return renamed("node22", model);

  rules.timers_phase_repeats = true; // libuv 1.46
  rules.module_runs_in_poll = true;
  rules.exit_event_sees_unsettled_await = false;
  model.allowed_slack.first_channel = 3;
  model.allowed_slack.first_message = 5;
  if (version == 20) return renamed("node20", model);

  rules.tests_life_after_timers = false; // libuv 1.44.2
  rules.reports_are_fixed_at_start = false;
  model.language.delegation_awaits_value = true;
  if (version == 18) return renamed("node18", model);
  if (version == 16) return renamed("node16", model);

  rules.runs_pending_after_poll = false; // libuv 1.41
  rules.closing_port_still_posts = true;
  rules.rethrows_from_port_listeners = false;
  if (version == 15) return renamed("node15", model);

  rules.runs_pending_after_poll = true; // libuv 1.44.2
  rules.unhandled_rejection_throws = false;
  model.apis = model.apis.without(api::promise_any).without(api::message_channel);
  if (version == 14) return renamed("node14", model);

  rules.runs_pending_after_poll = false; // libuv 1.40
  rules.promised_read_file_jobs = 5;
  model.apis = model.apis.without(api::top_level_await);
  if (version == 12) return renamed("node12", model);

  model.language.await_wraps_promises = true;
  model.language.async_generator_awaits_end = true;
  model.language.continue_closes_iterator = true;
  rules.drains_after_caught_throw = rules.drains_before_check = false;
  rules.drains_after_rejection_handled = false;
  rules.sleeps_by_cached_clock = true;
  rules.refresh_revives_unreferenced = true;
  model.apis = model.apis.without(api::modules).without(api::promise_all_settled);
  if (version == 11) return renamed("node11", model);

  rules.drain = drain_point::after_batch;
  rules.timers = timer_layout::handle_per_list;
  rules.refresh_revives_unreferenced = false;
  model.apis = model.apis.without(api::queue_microtask);
  if (version == 10) return renamed("node10", model);

  return {};
}

} // namespace detail

/// A Node-like runtime of your own.
template <detail::node_phases_with_poll Phases, node_rules Rules> struct node_runtime {
  static constexpr runtime_model model = detail::node_model(Phases{}, Rules);
};

/// A browser of your own.
template <detail::browser_phases_with_task Phases, browser_rules Rules> struct browser_runtime {
  static constexpr runtime_model model = detail::browser_model(Phases{}, "custom", Rules);
};

/// `Runtime`, held to the one schedule that a tutorial assumes.
template <runtime Runtime> struct steady {
  static constexpr runtime_model model = detail::held_steady(Runtime::model);
};

/// `Runtime` on a machine that may lose `ExtraMs` more than an idle one.
template <runtime Runtime, int ExtraMs>
  requires(ExtraMs >= 0 && ExtraMs <= 1'000'000)
struct with_slack {
  static constexpr runtime_model model = detail::widened(Runtime::model, ExtraMs);
};

template <int Version> struct node {
  static constexpr runtime_model model = detail::recorded_node(Version);
  static_assert(model.phase_count > 0, "ctloop: this version of Node has not been recorded. "
                                       "Choose node<10>, 11, 12, 14, 15, 16, 18, 20, 22, 24 or 26");
};

/// Node as it was long taught: each phase runs its whole queue, then all ticks, then all microtasks.
struct textbook_node {
  using loop = node_runtime<node_phases, node_rules{.drain = drain_point::after_phase,
                                                    .timers = timer_layout::one_queue,
                                                    .tests_life_after_timers = false,
                                                    .runs_pending_after_poll = false,
                                                    .poll_waits_for_more = true,
                                                    .read_file_jobs = 1,
                                                    .promised_read_file_jobs = 1}>;
  static constexpr runtime_model model = detail::renamed("textbook_node", steady<loop>::model);
};

struct chromium {
  static constexpr runtime_model model = detail::browser_model(browser_phases{}, "chromium", {});
};

struct firefox {
  static constexpr runtime_model model = detail::browser_model(browser_phases{}, "firefox",
                                                               {.is_v8 = false,
                                                                .clamp_depth = 4,
                                                                .timers_share_one_task = true,
                                                                .long_timer_leeway = 0,
                                                                .interval_keeps_grid = false,
                                                                .port_queues_backlog_at_once = false,
                                                                .closed_port_delivers_backlog = true,
                                                                .settled_promise_keeps_priority = false,
                                                                .drops_unused_promises = true});
};

/// Whatever Chromium or Firefox may do.
struct browser {
  static constexpr runtime_model model = detail::either_engine("browser", chromium::model, firefox::model);
};

/// Every real engine that has been recorded.
using recorded_runtimes = boost::mp11::mp_list<chromium, firefox, node<10>, node<11>, node<12>, node<14>, node<15>,
                                               node<16>, node<18>, node<20>, node<22>, node<24>, node<26>>;

} // namespace ctloop

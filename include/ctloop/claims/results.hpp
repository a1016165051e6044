// What a scenario prints, as constants and as types.
#pragma once
#include <ctloop/claims/judges.hpp>
#include <ctloop/support/constant_array.hpp>

#include <boost/mp11/integer_sequence.hpp>

namespace ctloop {

struct order_view {
  array_view<text_view> lines;
  int exit_status = 0;
};

namespace detail {

struct outcome_sizes {
  int bytes;
  int lines;
  int orders;
  int events;
};

constexpr outcome_sizes sizes_of(const outcome& found) {
  return {found.texts.byte_count(), found.line_texts.size, found.orders.size, found.trace.size};
}

template <int Count> constexpr auto bytes_in(const outcome& found) {
  return constant_array<char, Count>([&](int index) { return found.texts.bytes()[index]; });
}

/// One of the outcome's texts, within the copy that `bytes_in` made.
constexpr text_view stored_text(const outcome& found, int text, const char* bytes) {
  return {bytes + found.texts.offset_of(text), found.texts[text].size()};
}

template <int Count> constexpr auto lines_in(const outcome& found, const char* bytes) {
  return constant_array<text_view, Count>(
      [&](int index) { return stored_text(found, found.line_texts[index], bytes); });
}

template <int Count> constexpr auto orders_in(const outcome& found, const text_view* lines) {
  return constant_array<order_view, Count>([&](int index) {
    const outcome::order order = found.orders[index];
    return order_view{{lines + order.first_line, order.line_count}, order.exit_status};
  });
}

template <int Count> constexpr auto events_in(const outcome& found) {
  return constant_array<trace_event, Count>([&](int index) { return found.trace[index]; });
}

/// An outcome cannot outlive its evaluation, so it is loaded once for its sizes and again for each array.
/// `Source::answer` has its words, and `Source::check` finds what to refuse.
template <class Source> struct stored_outcome {
  struct refusal_of {
    static constexpr verdict found = Source::check(outcome_in(Source::answer));
  };
  static_assert(holds<verdict_type<refusal_of>>);

  static constexpr outcome_sizes size = sizes_of(outcome_in(Source::answer));
  static constexpr auto bytes = bytes_in<size.bytes>(outcome_in(Source::answer));
  static constexpr auto lines = lines_in<size.lines>(outcome_in(Source::answer), bytes.items);
  static constexpr auto orders = orders_in<size.orders>(outcome_in(Source::answer), lines.items);
  static constexpr auto trace = events_in<size.events>(outcome_in(Source::answer));
};

struct any_outcome {
  static constexpr verdict check(const outcome& found) { return found.refused ? verdict_of(found.refused) : verdict{}; }
};

template <class Scenario, class Runtime, class Question = all_orders> struct every_order : any_outcome {
  static constexpr const word* answer = answer_to<Scenario, Runtime, Question>();
};

template <class Scenario, class Runtime, int FirstLines = none>
struct only_order : every_order<Scenario, Runtime, question<search_goal::any_difference, line_list<>, FirstLines>> {
  static constexpr verdict check(const outcome& found) {
    const verdict race = verdict_on_determinism(found);
    return race.kind == verdict_kind::race
               ? verdict{verdict_kind::refused, 2, {race.texts[0], race.texts[1]}, refusal_cause::several_orders}
               : race;
  }
};

template <class Scenario, class Runtime, int Order> struct way_to_order {
  using stored = stored_outcome<every_order<Scenario, Runtime>>;
  static_assert(Order < stored::size.orders, "ctloop: the scenario has no order with this index. See orders_v");
  static constexpr order_view order = stored::orders.items[Order < stored::size.orders ? Order : 0];
  static constexpr inquiry asked =
      way_to(order.lines.data(), static_cast<int>(order.lines.size()), order.exit_status, {compile_time_limits});
};

/// A replay's outcome, with the reason as its last text.
constexpr slice keep(replayed order) {
  order.run.texts.add(view_of(order.reason));
  return keep(order.run);
}

template <class Scenario, class Runtime, int Order> struct one_replay : any_outcome {
  static constexpr slice kept = keep(engine<guest_of<Scenario>, loop_of<Runtime>>::replay_way(
      Scenario::make_program(), Runtime::model,
      outcome_in(answer_to<Scenario, Runtime, way_to_order<Scenario, Runtime, Order>>()), {replay_limits}));
  static constexpr const word* answer = kept.words;
};

template <class Scenario, class Runtime> struct one_replay<Scenario, Runtime, 0> : any_outcome {
  static constexpr const word* answer = result_of_task<steady_task<Scenario, Runtime, none, true>>();
};

constexpr text_view last_text_in(const outcome& found, const char* bytes) {
  return stored_text(found, found.texts.size() - 1, bytes);
}

template <class Scenario, class Runtime, int Order, class Replay = one_replay<Scenario, Runtime, Order>>
inline constexpr text_view stored_reason =
    last_text_in(outcome_in(Replay::answer), stored_outcome<Replay>::bytes.items);

/// It too refuses a scenario that cannot be judged.
template <class Scenario, class Runtime, class Replay>
inline constexpr text_view stored_reason<Scenario, Runtime, 0, Replay> =
    (void(stored_outcome<Replay>::size), steady_reason);

template <class Stored, int Index>
inline constexpr label<Stored::lines.items[Index].size() + 1> stored_line{Stored::lines.items[Index]};

template <class Stored, int First, int... Indices>
auto line_types(boost::mp11::integer_sequence<int, Indices...>)
    -> boost::mp11::mp_list<line<stored_line<Stored, First + Indices>>...>;

template <class Stored, int Order> struct order_type {
  static constexpr array_view<text_view> own = Stored::orders.items[Order].lines;
  static constexpr int first = static_cast<int>(own.data() - Stored::lines.items);
  using type =
      decltype(line_types<Stored, first>(boost::mp11::make_integer_sequence<int, static_cast<int>(own.size())>{}));
};

template <class Stored, int... Orders>
auto order_types(boost::mp11::integer_sequence<int, Orders...>)
    -> boost::mp11::mp_list<typename order_type<Stored, Orders>::type...>;

template <class Stored> struct all_order_types {
  using type = decltype(order_types<Stored>(boost::mp11::make_integer_sequence<int, Stored::size.orders>{}));
};

} // namespace detail

/// The lines that every schedule prints. A race has none: see `orders_v`.
template <scenario Scenario, runtime Runtime>
inline constexpr array_view<text_view> output_v =
    detail::stored_outcome<detail::only_order<Scenario, Runtime>>::orders.items[0].lines;

/// The same, as an MP11 list of `line<"...">`.
template <scenario Scenario, runtime Runtime>
using output_t = typename detail::order_type<detail::stored_outcome<detail::only_order<Scenario, Runtime>>, 0>::type;

/// The first lines of a scenario that may be endless.
template <scenario Scenario, runtime Runtime, unsigned Count>
inline constexpr array_view<text_view> first_lines_v =
    detail::stored_outcome<detail::only_order<Scenario, Runtime, static_cast<int>(Count)>>::orders.items[0].lines;

/// Every order that some schedule prints, the steady one first.
template <scenario Scenario, runtime Runtime>
inline constexpr array_view<order_view> orders_v =
    detail::stored_outcome<detail::every_order<Scenario, Runtime>>::orders.view();

/// The same, as an MP11 list of lists.
template <scenario Scenario, runtime Runtime>
using orders_t = typename detail::all_order_types<detail::stored_outcome<detail::every_order<Scenario, Runtime>>>::type;

/// What was queued, run and printed, in which turn and phase and at what time, on the way to `orders_v[Order]`.
template <scenario Scenario, runtime Runtime, unsigned Order = 0>
inline constexpr array_view<trace_event> trace_v =
    detail::stored_outcome<detail::one_replay<Scenario, Runtime, static_cast<int>(Order)>>::trace.view();

/// What has to happen for `orders_v[Order]` to be printed, in words.
template <scenario Scenario, runtime Runtime, unsigned Order>
inline constexpr text_view reason_v = detail::stored_reason<Scenario, Runtime, static_cast<int>(Order)>;

} // namespace ctloop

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

/// An outcome cannot outlive its evaluation, so it is made once for its sizes and again for each array.
/// `Source::get()` makes it, and `Source::check` finds what to refuse.
template <class Source> struct stored_outcome {
  struct refusal_of {
    static constexpr verdict found = Source::check(Source::get());
  };
  static_assert(holds<verdict_type<refusal_of>>);

  struct sizes {
    int bytes;
    int lines;
    int orders;
    int events;
  };
  static constexpr sizes size = [] {
    const outcome found = Source::get();
    return sizes{found.texts.byte_count(), found.line_texts.size, found.orders.size, found.trace.size};
  }();

  static constexpr auto bytes = [] {
    const outcome found = Source::get();
    return constant_array<char, size.bytes>([&](int index) { return found.texts.bytes()[index]; });
  }();

  static constexpr auto lines = [] {
    const outcome found = Source::get();
    return constant_array<text_view, size.lines>([&](int index) {
      const int text = found.line_texts[index];
      return text_view{bytes.items + found.texts.offset_of(text), found.texts[text].size()};
    });
  }();

  static constexpr auto orders = [] {
    const outcome found = Source::get();
    return constant_array<order_view, size.orders>([&](int index) {
      const outcome::order order = found.orders[index];
      return order_view{{lines.items + order.first_line, order.line_count}, order.exit_status};
    });
  }();

  static constexpr auto trace = [] {
    const outcome found = Source::get();
    return constant_array<trace_event, size.events>([&](int index) { return found.trace[index]; });
  }();
};

struct any_outcome {
  static constexpr verdict check(const outcome& found) { return found.refused ? verdict_of(found.refused) : verdict{}; }
};

template <class Scenario, class Runtime, class Question = all_orders> struct every_order : any_outcome {
  static constexpr outcome get() { return outcome_for<Scenario, Runtime, Question>(); }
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

template <class Scenario, class Runtime, int Order> constexpr replayed replay_of() {
  if constexpr (Order == 0) {
    return {outcome_of_task<steady_task<Scenario, Runtime, none, true>>(), {}, {}, steady_reason()};
  } else {
    return engine<guest_of<Scenario>, loop_of<Runtime>>::replay_way(
        Scenario::make_program(), Runtime::model,
        outcome_for<Scenario, Runtime, way_to_order<Scenario, Runtime, Order>>(), {replay_limits});
  }
}

template <class Scenario, class Runtime, int Order> struct one_replay : any_outcome {
  static constexpr outcome get() { return replay_of<Scenario, Runtime, Order>().run; }
};

template <class Scenario, class Runtime, int Order> struct stored_reason {
  static_assert(stored_outcome<one_replay<Scenario, Runtime, Order>>::size.orders >= 0);
  static constexpr int length = replay_of<Scenario, Runtime, Order>().reason.size;
  static constexpr label<length + 1> text{view_of(replay_of<Scenario, Runtime, Order>().reason)};
};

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
inline constexpr text_view reason_v = detail::stored_reason<Scenario, Runtime, static_cast<int>(Order)>::text.view();

} // namespace ctloop

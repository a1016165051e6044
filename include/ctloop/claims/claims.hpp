// The claims. Each is a concept, because a compiler says why a concept fails, and has a twin that is a type.
#pragma once
#include <ctloop/claims/judges.hpp>

namespace ctloop {

/// Every schedule of the runtime prints exactly these lines.
template <class Scenario, class Runtime, label... Lines>
concept prints = holds<typename detail::judge_prints<
    detail::plainly_prints<Scenario, Runtime, Lines...>>::template type<Scenario, Runtime, Lines...>>;

/// Some schedule does.
template <class Scenario, class Runtime, label... Lines>
concept may_print = holds<typename detail::judge_may_print<Scenario, Runtime, detail::line_list<Lines...>>::type>;

/// Every schedule begins with these lines. The scenario may be endless.
template <class Scenario, class Runtime, label... Lines>
concept starts_with = holds<typename detail::judge_starts_with<Scenario, Runtime, detail::line_list<Lines...>>::type>;

/// All schedules print the same.
template <class Scenario, class Runtime>
concept is_deterministic = holds<typename detail::judge_determinism<Scenario, Runtime>::type>;

/// Every schedule prints both lines, and `Earlier` before it first prints `Later`.
template <class Scenario, class Runtime, label Earlier, label Later>
concept always_before =
    holds<typename detail::judge_precedence<Scenario, Runtime, detail::line_list<Earlier, Later>>::type>;

/// Every schedule ends with this exit status. A page's is 0.
template <class Scenario, class Runtime, int Status>
concept exits_with = holds<typename detail::judge_exit_status<Scenario, Runtime, Status>::type>;

/// The two runtimes can print just the same orders.
template <class Scenario, class First, class Second>
concept agree = holds<typename detail::judge_agreement<Scenario, First, Second>::type>;

// The twins take only types, so that MP11 and Hana can pass them around. `Lines` is a list of `line<"...">`.

namespace detail {
template <class Lines> struct with_lines;
template <template <class...> class List, label... Lines> struct with_lines<List<line<Lines>...>> {
  template <class Scenario, class Runtime> using prints_t = std::bool_constant<prints<Scenario, Runtime, Lines...>>;
  template <class Scenario, class Runtime>
  using may_print_t = std::bool_constant<may_print<Scenario, Runtime, Lines...>>;
  template <class Scenario, class Runtime>
  using starts_with_t = std::bool_constant<starts_with<Scenario, Runtime, Lines...>>;
};
} // namespace detail

template <label... Lines> using lines = boost::mp11::mp_list<line<Lines>...>;

template <scenario Scenario, runtime Runtime, class Lines>
struct prints_t : detail::with_lines<Lines>::template prints_t<Scenario, Runtime> {};

template <scenario Scenario, runtime Runtime, class Lines>
struct may_print_t : detail::with_lines<Lines>::template may_print_t<Scenario, Runtime> {};

template <scenario Scenario, runtime Runtime, class Lines>
struct starts_with_t : detail::with_lines<Lines>::template starts_with_t<Scenario, Runtime> {};

template <scenario Scenario, runtime Runtime>
struct is_deterministic_t : std::bool_constant<is_deterministic<Scenario, Runtime>> {};

template <scenario Scenario, runtime Runtime, class Earlier, class Later>
struct always_before_t : std::bool_constant<always_before<Scenario, Runtime, Earlier::text, Later::text>> {};

template <scenario Scenario, runtime Runtime, class Status>
struct exits_with_t : std::bool_constant<exits_with<Scenario, Runtime, Status::value>> {};

template <scenario Scenario, runtime First, runtime Second>
struct agree_t : std::bool_constant<agree<Scenario, First, Second>> {};

} // namespace ctloop

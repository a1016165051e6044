// ctloop for Boost.Hana: scenarios, claims and results as values. It only translates; the types do all the work.
#pragma once
#include <ctloop/ctloop.hpp>

#include <boost/hana/at_key.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/map.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/string.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>
#include <boost/mp11/integer_sequence.hpp>
#include <boost/mp11/list.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

// There is no namespace ctloop::hana: after `using namespace ctloop;` it would clash with the usual alias.
namespace ctloop {
namespace detail::for_hana {

namespace hana = boost::hana;
using boost::mp11::mp_list;

// By pattern: asking Hana for the tag would instantiate each tuple that is only named.
template <class T> inline constexpr bool is_string = false;
template <char... Bytes> inline constexpr bool is_string<hana::string<Bytes...>> = true;

template <class T>
concept string = is_string<std::remove_const_t<T>>;

template <label Text, std::size_t... Indices>
auto spell_out(boost::mp11::index_sequence<Indices...>) -> hana::string<Text.text[Indices]...>;

template <char... Bytes> constexpr auto label_of(hana::string<Bytes...> /*text*/) {
  const char text[] = {Bytes..., '\0'};
  return label<sizeof(text)>{text};
}

template <class T> struct value_for {
  using type = hana::type<T>;
};
template <label Text> struct value_for<line<Text>> {
  using type = decltype(spell_out<Text>(boost::mp11::make_index_sequence<sizeof(Text.text) - 1>{}));
};
template <class... Items> struct value_for<mp_list<Items...>> {
  using type = hana::tuple<typename value_for<Items>::type...>;
};

/// `typeid_` gives `T` for a `type_c<T>` and for a `T{}` alike.
template <class Value> struct type_for {
  using type = typename decltype(hana::typeid_(std::declval<Value>()))::type;
};
template <string String> struct type_for<String> {
  using type = line<label_of(String{})>;
};
template <class... Items> struct type_for<hana::tuple<Items...>> {
  using type = mp_list<typename type_for<Items>::type...>;
};

/// What stands for a template argument that is no type: a string for a label, an integral constant for a number.
template <class T>
concept constant = string<T> || std::is_scalar_v<decltype(T::value)>;

template <class T>
concept not_constant = !constant<T>;

template <constant Constant> inline constexpr auto argument_for = Constant::value;
template <constant Constant>
  requires string<Constant>
inline constexpr auto argument_for<Constant> = label_of(Constant{});

template <class Value> struct items_for : type_for<hana::tuple<Value>> {};
template <class... Items> struct items_for<hana::tuple<Items...>> : type_for<hana::tuple<Items...>> {};

/// The types that these values stand for, with the items of each tuple in its place.
template <class... Values> using spliced = boost::mp11::mp_append<typename items_for<Values>::type...>;

template <template <auto, class...> class Step, class First, class... Body>
constexpr auto after_one_constant(mp_list<Body...> /*body*/) {
  return hana::type_c<Step<argument_for<First>, Body...>>;
}

template <template <auto, auto, class...> class Step, class First, class Second, class... Body>
constexpr auto after_two_constants(mp_list<Body...> /*body*/) {
  return hana::type_c<Step<argument_for<First>, argument_for<Second>, Body...>>;
}

} // namespace detail::for_hana

/// A type as a Hana value: an `mp_list` is a tuple, a `line` is a string, and any other type is its `type_c`.
template <class T> inline constexpr typename detail::for_hana::value_for<T>::type to_hana{};

/// The way back: `from_hana<decltype(value)>`.
template <class Value> using from_hana = typename detail::for_hana::type_for<std::remove_cvref_t<Value>>::type;

/// A Hana string, and a tuple of them.
template <label Text> inline constexpr auto text_c = to_hana<line<Text>>;
template <label... Lines> inline constexpr auto lines_c = to_hana<lines<Lines...>>;

// `make<Step>(arguments...)` is `hana::type_c<Step<arguments...>>`. C++ has no parameter that takes every template, so
// there is an overload for each number of leading constants. A new step needs nothing here.

template <template <class...> class Step, class... Body> constexpr auto make(Body... /*body*/) {
  return boost::hana::type_c<boost::mp11::mp_rename<detail::for_hana::spliced<Body...>, Step>>;
}

template <template <auto, class...> class Step, detail::for_hana::constant First,
          detail::for_hana::not_constant... Body>
constexpr auto make(First /*first*/, Body... /*body*/) {
  return detail::for_hana::after_one_constant<Step, First>(detail::for_hana::spliced<Body...>{});
}

template <template <auto, auto, class...> class Step, detail::for_hana::constant First,
          detail::for_hana::constant Second, class... Body>
constexpr auto make(First /*first*/, Second /*second*/, Body... /*body*/) {
  return detail::for_hana::after_two_constants<Step, First, Second>(detail::for_hana::spliced<Body...>{});
}

// The rest are function objects, so that Hana's algorithms can take them.

/// The steps of a `script`, or of any other list, as a tuple.
inline constexpr auto steps_of = []<class List>(List /*list*/) {
  return to_hana<boost::mp11::mp_rename<from_hana<List>, boost::mp11::mp_list>>;
};

/// `claim<prints_t>(scenario, runtime, lines)` is `hana::true_c` or `hana::false_c`. It takes the twin of any claim.
template <template <class...> class Claim>
inline constexpr auto claim = []<class... Arguments>(Arguments... /*arguments*/) {
  return boost::hana::bool_c<boost::mp11::mp_rename<from_hana<boost::hana::tuple<Arguments...>>, Claim>::value>;
};

/// The lines that every schedule prints, as a tuple of strings. A race has none: see `orders_of`.
inline constexpr auto output_of = []<class Scenario, class Runtime>(Scenario /*scenario*/, Runtime /*runtime*/) {
  return to_hana<output_t<from_hana<Scenario>, from_hana<Runtime>>>;
};

/// Every order that some schedule prints, the steady one first, as a tuple of such tuples.
inline constexpr auto orders_of = []<class Scenario, class Runtime>(Scenario /*scenario*/, Runtime /*runtime*/) {
  return to_hana<orders_t<from_hana<Scenario>, from_hana<Runtime>>>;
};

/// A map from the `type_c` of each runtime to `ask(scenario, runtime)`.
inline constexpr auto by_runtime = []<class... Runtimes>(auto ask, auto scenario,
                                                         boost::hana::tuple<Runtimes...> /*runtimes*/) {
  using boost::hana::type_c;
  return boost::hana::make_map(
      boost::hana::make_pair(type_c<from_hana<Runtimes>>, ask(scenario, type_c<from_hana<Runtimes>>))...);
};

} // namespace ctloop

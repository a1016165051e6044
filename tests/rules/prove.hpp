// Makes a static_assert of each claim of a subject.
#pragma once
#include "rule.hpp"

namespace ctloop::rules {

template <class Scenario, class Claim> struct proof;

template <class Scenario, class Runtime, label... Lines> struct proof<Scenario, always<Runtime, Lines...>> {
  static_assert(prints<Scenario, Runtime, Lines...>);
};

template <class Scenario, class Runtime, label... Lines> struct proof<Scenario, sometimes<Runtime, Lines...>> {
  static_assert(may_print<Scenario, Runtime, Lines...>);
};

template <class Scenario, class Runtime, int Status> struct proof<Scenario, status<Runtime, Status>> {
  static_assert(exits_with<Scenario, Runtime, Status>);
};

// Races are counted at run time, where every engine is affordable.
template <class Scenario, class... Runtimes> struct proof<Scenario, races_on<Runtimes...>> {};
template <class Scenario> struct proof<Scenario, races> {};

template <class Rule> struct proofs;
template <label Name, class Scenario, class... Claims>
struct proofs<rule<Name, Scenario, Claims...>> : proof<Scenario, Claims>... {};
template <label Name, class... Rules> struct proofs<subject<Name, Rules...>> : proofs<Rules>... {};

/// Naming it is the proof.
template <class Subject> inline constexpr bool is_proved = std::is_empty_v<proofs<Subject>>;

} // namespace ctloop::rules

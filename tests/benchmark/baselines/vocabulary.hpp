// The part of ctloop's vocabulary that the baselines understand, so that one generated file compiles against any of
// them.
#pragma once
#include <cstddef>

template <std::size_t N> struct label {
  char text[N];
  constexpr label(const char (&source)[N]) {
    for (std::size_t i = 0; i < N; ++i) text[i] = source[i];
  }
};

template <label> struct console_log {};
template <class... Steps> struct then {};
template <int Ms, class... Steps> struct set_timeout {};
template <class... Steps> struct script {};
struct browser;
template <class Runtime> struct steady;

// What the makers of random steps share: dice, the scenario's themes, and the names that are in reach.
#pragma once
#include "step_tree.hpp"

#include <cstdint>
#include <initializer_list>
#include <map>

namespace conformance {

/// SplitMix64. The standard's distributions differ between libraries, and a seed must mean one scenario everywhere.
class dice {
public:
  explicit dice(std::uint64_t seed) : state_(seed) {}

  int below(std::size_t bound) {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<int>((mixed ^ (mixed >> 31U)) % bound);
  }
  bool percent(int chance) { return below(100) < chance; }

  template <class T> T among(std::initializer_list<T> options) { return options.begin()[below(options.size())]; }
  template <class T> T among(const std::vector<T>& options) { return *(options.begin() + below(options.size())); }

private:
  std::uint64_t state_;
};

/// How close together a scenario's delays lie.
enum class pace : unsigned char {
  calm, // Further apart than the slack, or 0.
  racy, // Within a few milliseconds.
};

/// A scenario has only a few themes, so that their steps meet each other often.
enum class theme : unsigned char {
  basics,
  promises,
  async_functions,
  errors,
  handles, // Clearing, refreshing, unreferencing.
  intervals,
  blocking,
  control,
  events,
  messages,
  outside,
  files,
  phases,
  process,
  frames,
  scheduler,
};

/// Where a step is about to stand.
struct place {
  operation callback = operation::script;
  bool runs_once = true;
  int depth = 0;
  std::map<unsigned, std::vector<std::string>> names{}; // By `name_kind`: those that have been set by now.

  [[nodiscard]] bool has(unsigned kind) const { return names.contains(kind); }
};

class draft {
protected:
  using enum operation;

  draft(const ctloop::runtime_model& runtime, pace speed, std::uint64_t seed)
      : apis_(runtime.apis), is_node_(runtime.is_node()), pace_(speed), dice_(seed) {}

  /// The body of a callback that runs later is written later, when all the names around it are known.
  static step_tree to_be_written() { return {not_a_step}; }

  static step_tree later(operation op, std::string text = "", long long number = 0, std::string second = "") {
    return {op, {to_be_written()}, std::move(text), number, std::move(second)};
  }

  [[nodiscard]] bool has(theme wanted) const { return (themes_ >> static_cast<unsigned>(wanted) & 1U) != 0; }

  std::string label() { return std::to_string(++labels_); }
  std::string fresh_name(const char* prefix) { return prefix + std::to_string(++names_); }

  std::string declare(place& here, unsigned kind, const char* prefix) {
    return here.names[kind].emplace_back(fresh_name(prefix));
  }

  step_tree with_name(place& here, unsigned kind, const char* prefix, step_tree step) {
    return {named, {std::move(step)}, declare(here, kind, prefix)};
  }

  step_tree using_name(operation op, const place& here, unsigned kind) {
    return {op, {}, dice_.among(here.names.at(kind))};
  }

  int delay() {
    return pace_ == pace::calm ? dice_.among({0, 0, 0, 0, 20, 20, 50}) : dice_.among({0, 0, 0, 1, 1, 2, 3, 5, 8, 12});
  }

  ctloop::api_set apis_;
  bool is_node_;
  pace pace_;
  dice dice_;
  unsigned themes_ = 1;

private:
  int labels_ = 0;
  int names_ = 0;
};

} // namespace conformance

// What the compiler shows when a claim fails or a scenario is refused. It prints template arguments, so the facts
// become those.
#pragma once
#include <ctloop/support/label.hpp>
#include <ctloop/support/refusal.hpp>

namespace ctloop {

/// The claim holds.
struct as_claimed {
  static constexpr bool holds = true;
};

struct failed_claim {
  static constexpr bool holds = false;
};

/// Lines count from 1.
template <int AtLine, label Expected, label Actual> struct difference_at_line_expected_actual : failed_claim {};
template <int AtLine, label OneOrder, label Another> struct race_at_line_use_steady_or_may_print : failed_claim {};
template <int AtLine, label First, label Second> struct runtimes_differ_at_line : failed_claim {};
template <int AtLine, label Found> struct printed_too_early_at_line : failed_claim {};
template <label Missing> struct not_always_printed : failed_claim {};
template <int Status> struct may_exit_with : failed_claim {};
struct no_schedule_prints_these_lines : failed_claim {};

template <class Verdict>
concept holds = Verdict::holds;

namespace detail {

/// Clang shortens a longer text in its messages.
inline constexpr int shown_length = 35;

struct excerpt {
  char text[shown_length]{};
  int length = 0;

  constexpr excerpt() = default;

  /// As much as fits, and enough to show the byte at `focus`.
  constexpr excerpt(text_view whole, int focus = 0) {
    int next = 0;
    if (whole.size() > shown_length && focus > shown_length - 8) {
      next = focus - 12;
      while (length < 3) text[length++] = '.';
    }
    while (next < whole.size() && length < shown_length) text[length++] = whole[next++];
  }

  [[nodiscard]] constexpr text_view view() const { return {text, length}; }
};

enum class verdict_kind : unsigned char {
  holds,
  refused,
  differs,
  race,
  disagreement,
  too_early,
  missing,
  exit_status,
  impossible
};

struct verdict {
  static constexpr int max_texts = 4;

  verdict_kind kind = verdict_kind::holds;
  int number = 0; // A line or a status; for a refusal, the number of texts that its subject takes.
  excerpt texts[max_texts]{};
  refusal_cause cause = refusal_cause::none;
};

constexpr verdict verdict_of(const refusal& refused) {
  buffer<char> subject;
  if (refused.line > 0) {
    append(subject, "line ");
    append_number(subject, refused.line);
    append(subject, ", column ");
    append_number(subject, refused.column);
  }
  verdict result{.kind = verdict_kind::refused, .cause = refused.cause};
  if (!subject.empty()) result.texts[result.number++] = view_of(subject);
  for (int at = 0; at < refused.subject.size && result.number < verdict::max_texts; at += shown_length)
    result.texts[result.number++] = text_view{refused.subject.items + at, refused.subject.size - at};
  return result;
}

template <class T>
concept judgement = std::is_same_v<decltype(T::found), const verdict>;

template <judgement Judge, int Index>
inline constexpr label<Judge::found.texts[Index].length + 1> text_of{Judge::found.texts[Index].view()};

template <judgement Judge, int... Pieces> constexpr auto name_refusal() {
  if constexpr (sizeof...(Pieces) < Judge::found.number) {
    return name_refusal<Judge, Pieces..., sizeof...(Pieces)>();
  } else {
    return std::type_identity<cannot_judge<Judge::found.cause, text_of<Judge, Pieces>...>>{};
  }
}

/// Names the verdict's type. It instantiates no refusal, so the compiler's backtrace for one stays short.
template <judgement Judge> constexpr auto name_verdict() {
  using std::type_identity;
  constexpr verdict_kind kind = Judge::found.kind;
  constexpr int number = Judge::found.number;
  if constexpr (kind == verdict_kind::refused) {
    return name_refusal<Judge>();
  } else if constexpr (kind == verdict_kind::differs) {
    return type_identity<difference_at_line_expected_actual<number, text_of<Judge, 0>, text_of<Judge, 1>>>{};
  } else if constexpr (kind == verdict_kind::race) {
    return type_identity<race_at_line_use_steady_or_may_print<number, text_of<Judge, 0>, text_of<Judge, 1>>>{};
  } else if constexpr (kind == verdict_kind::disagreement) {
    return type_identity<runtimes_differ_at_line<number, text_of<Judge, 0>, text_of<Judge, 1>>>{};
  } else if constexpr (kind == verdict_kind::too_early) {
    return type_identity<printed_too_early_at_line<number, text_of<Judge, 0>>>{};
  } else if constexpr (kind == verdict_kind::missing) {
    return type_identity<not_always_printed<text_of<Judge, 0>>>{};
  } else if constexpr (kind == verdict_kind::exit_status) {
    return type_identity<may_exit_with<number>>{};
  } else if constexpr (kind == verdict_kind::impossible) {
    return type_identity<no_schedule_prints_these_lines>{};
  } else {
    return type_identity<as_claimed>{};
  }
}

template <class Judge> using verdict_type = typename decltype(name_verdict<Judge>())::type;

} // namespace detail
} // namespace ctloop

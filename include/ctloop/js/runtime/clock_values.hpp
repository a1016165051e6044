// What the values of `kind::clock` stand for. hosts/clocks/arithmetic.hpp computes with them.
#pragma once
#include <ctloop/js/runtime/value.hpp>
#include <ctloop/loop/schedule.hpp>

namespace ctloop::detail::js {

/// Each clock has an origin of its own, which no script may rely on.
enum class clock_source : unsigned char { date, performance, hrtime, frame };

/// `process.hrtime` gives a time in two parts.
enum class clock_part : unsigned char {
  whole,
  seconds,
  nanoseconds,
  unknown, ///< Some other number that differs from run to run. Its `scale` names it, and its `offset` is a lower bound.
};

struct clock_reading {
  instant moment;
  int serial;  ///< Greater for a later reading; `none` stands for the clock's origin.
  int stretch; ///< Equal for two readings if the script only computed between them.

  constexpr void archive(archiver auto& io) { io(moment, serial, stretch); }
};

inline constexpr clock_reading clock_origin{instant{}, none, 0};

/// `scale * (to - from) + offset`, where the readings are in milliseconds.
struct clock_value {
  clock_reading to;
  clock_reading from;
  value scale; ///< Positive.
  value offset;
  value known; ///< The number, on a steady runtime. Otherwise `hole`.
  clock_source source;
  clock_part part;

  constexpr void archive(archiver auto& io) {
    to.archive(io);
    from.archive(io);
    io(scale, offset, known, source, part);
  }
};

/// The moment that is `milliseconds` after a reading, by the script's clock.
struct clock_deadline {
  clock_reading start = clock_origin;
  long long milliseconds = 0;
  bool is_coarse = false; ///< That clock counts whole milliseconds, out of phase with the loop's.

  [[nodiscard]] constexpr bool is_set() const { return start.serial != none; }
  constexpr void archive(archiver auto& io) {
    start.archive(io);
    io(milliseconds, is_coarse);
  }
};

class clock_values {
public:
  buffer<clock_value> all;
  clock_deadline awaited; ///< The first that the running loop has found to lie ahead.
  clock_deadline reached; ///< The last busy wait took the clock there, and it never runs back. It has no moment.
  int passes = 0;         ///< Of loops that wait for a deadline and do other work too.
  int variables = none;   ///< A handle to their values after such a pass.
  int callback = 0;       ///< The loop's count of callbacks when those were last set.

  constexpr value add(const clock_value& added) { return make_value(kind::clock, all.push(added)); }
  constexpr const clock_value& operator[](value v) const { return all.items[index_of(v)]; }

  /// `name` is a string, for the refusal that any exact use of the number is.
  constexpr value unknown_number(value name, value least = number(-infinity)) {
    return add({clock_origin, clock_origin, name, least, hole, clock_source::date, clock_part::unknown});
  }
  [[nodiscard]] constexpr bool is_unknown(value v) const {
    return is_clock(v) && (*this)[v].part == clock_part::unknown;
  }

  /// A clock is always past its origin.
  [[nodiscard]] constexpr bool is_positive(value v) const {
    const clock_value& time = (*this)[v];
    if (time.part == clock_part::unknown) return as_double(time.offset) > 0;
    return time.from.serial == none && time.part == clock_part::whole &&
           as_double(time.offset) >= (time.source == clock_source::date ? -least_date * as_double(time.scale) : 0);
  }

  /// Forgets the values that are not among these words, which hold all else that a script can reach. Each reading
  /// that stays makes the search slower, and keeps it from merging states.
  constexpr void keep_only(const buffer<word>& saved, int first, int running_callback) {
    if (callback != running_callback) forget_waits(0);
    if (all.size == 0) return;
    buffer<bool> is_held;
    is_held.resize(all.size);
    for (int i = first; i < saved.size; ++i)
      if (const word index = saved.items[i] ^ static_cast<word>(make_value(kind::clock, 0));
          index >= 0 && index < all.size)
        is_held[static_cast<int>(index)] = true;
    for (int i = 0; i < all.size; ++i)
      if (!is_held[i]) all[i] = {};
    while (all.size > reached.start.serial + 1 && !is_held[all.size - 1] && !awaited.is_set()) --all.size;
  }

  constexpr void forget_waits(int running_callback) {
    awaited = {};
    passes = 0;
    variables = none;
    callback = running_callback;
  }

  constexpr void archive(archiver auto& io) {
    io(passes, variables, callback);
    awaited.archive(io);
    reached.archive(io);
    io.each(all);
  }

  /// `Date.now()` has been greater since 2001.
  static constexpr double least_date = 1e12;
};

} // namespace ctloop::detail::js

// What a loop needs from an interpreter. Type lists and JavaScript each have one, and nothing else knows which.
#pragma once
#include <ctloop/loop/host.hpp>

namespace ctloop::detail {

/// Fuel bounds the work between two pauses. One unit is about one C++ statement, which is what Clang counts.
using fuel = int;

template <class Guest>
concept guest = requires(Guest& interpreter, const typename Guest::program& program, host& loop, task next, fuel& left,
                         const buffer<waiting_callback>& waiting, fingerprint& hash, saver& io) {
  // It keeps both references. The program never changes.
  Guest(program, loop);
  // Calls `loop.start`, or raises `loop.refused`.
  interpreter.start();
  interpreter.begin(next);
  // Uses up fuel. Returns true once the task has ended, by a return, by `loop.task_threw` or by a refusal.
  static_cast<bool>(interpreter.run(left));
  // The text of what it gave to `loop.print`; and word that those lines will not be asked for again.
  text_view{interpreter.line(0)};
  interpreter.forget_lines();
  // Hashes all that these callbacks and the globals can reach, by structure and not by index, and returns the fuel
  // that it took. An entry with a negative code is the loop's own, and the `argument` of a message is the guest's.
  fuel{interpreter.describe(waiting, hash)};
  interpreter.archive(io);
};

} // namespace ctloop::detail

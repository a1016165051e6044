// What a program costs, as the kernel counts it.
#pragma once
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

namespace benchmark {

using command = std::vector<std::string>;

struct cost {
  double cpu_seconds = 0; // User and system, with its child processes.
  double wall_seconds = 0;
  double megabytes = 0; // At its peak.
  bool succeeded = false;
};

inline cost run(command words) {
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_WRONLY, 0);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &silence, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&silence);
  if (error != 0) throw std::runtime_error("cannot run " + words[0]);
  int status = 0;
  rusage used{};
  wait4(child, &status, 0, &used);

  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  };
  return {seconds(used.ru_utime) + seconds(used.ru_stime),
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          static_cast<double>(used.ru_maxrss) / 1024, status == 0};
}

/// The commands take turns, so that a slow spell of the machine falls on all alike. Each keeps its best run.
inline std::vector<cost> compare(const std::vector<command>& rivals, int rounds) {
  std::vector<cost> best(rivals.size());
  std::transform(rivals.begin(), rivals.end(), best.begin(), run);
  for (int round = 1; round < rounds; ++round)
    for (std::size_t i = 0; i < rivals.size(); ++i) {
      constexpr double long_enough_to_be_steady = 15;
      if (best[i].cpu_seconds > long_enough_to_be_steady) continue;
      const cost again = run(rivals[i]);
      best[i].cpu_seconds = std::min(best[i].cpu_seconds, again.cpu_seconds);
      best[i].wall_seconds = std::min(best[i].wall_seconds, again.wall_seconds);
    }
  return best;
}

} // namespace benchmark

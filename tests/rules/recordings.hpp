// Reads recordings/, which record.js writes. README.md has the format.
#pragma once
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>

namespace ctloop::rules {

/// An output is its exit status and its lines, joined by `|`.
using outputs = std::set<std::string>;

struct recording {
  std::string fingerprint;
  std::map<std::string, outputs> by_engine;
};

/// By the rule's name.
inline std::map<std::string, recording> read_recordings(const std::string& subject) {
  std::map<std::string, recording> recordings;
  std::ifstream file(CTLOOP_TESTS_DIR "/rules/recordings/" + subject + ".txt");
  std::string name;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    if (!line.starts_with(' ')) {
      words >> name;
      words >> recordings[name].fingerprint;
      continue;
    }
    const std::string output = line.substr(line.find(" = ") + 3);
    for (std::string runs; words >> runs && runs != "=";)
      recordings[name].by_engine[runs.substr(0, runs.find('*'))].insert(output);
  }
  return recordings;
}

} // namespace ctloop::rules

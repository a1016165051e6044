#pragma once
#include <string>

/// What a script prints on an engine's steady schedule, without the last line break; or "refused: " and the subject.
std::string run_script(const std::string& source, const std::string& engine);

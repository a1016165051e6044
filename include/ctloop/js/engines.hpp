// Sets of engines, to say where a name or a piece of syntax exists. Ordering rules are the loop's, and are not here.
#pragma once

namespace ctloop::detail::js {

/// Bit n is Node's major version n. Combine sets with `|`, `&` and `~`.
using engine_set = unsigned long long;

inline constexpr engine_set on_chromium = 1;
inline constexpr engine_set on_firefox = 2;
inline constexpr engine_set on_browsers = on_chromium | on_firefox;
inline constexpr engine_set everywhere = ~engine_set{0};
inline constexpr engine_set nowhere = 0;
inline constexpr engine_set on_node = ~on_browsers;
inline constexpr engine_set on_v8 = ~on_firefox;

constexpr engine_set on_node_from(int major) { return everywhere << major; }
/// Node from this version on, and both browsers.
constexpr engine_set since_node(int major) { return on_node_from(major) | on_browsers; }

} // namespace ctloop::detail::js

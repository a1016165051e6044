// Written by tests/cases/real_names.js from what the real engines have. Do not edit.
#pragma once
#include <ctloop/js/hosts/real_names/name_group.hpp>

namespace ctloop::detail::js::real {

// clang-format off
inline constexpr name_group console[] = {
  {on_node, "Console _ignoreErrors _stderr _stderrErrorHandler _stdout _stdoutErrorHandler _times"},
  {on_node_from(12) | on_browsers, "[Symbol.toStringTag]"},
  {everywhere, "assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log profile "
   "profileEnd table time timeEnd timeLog timeStamp trace warn"},
  {on_nodes(10, 11), "constructor"},
  {on_node | on_chromium, "context"},
  {on_node_from(20) | on_chromium, "createTask"},
  {on_firefox, "exception"},
  {on_nodes(10, 10), "markTimeline timeline timelineEnd"},
  {on_chromium, "memory"},
};
inline constexpr name_group date[] = {
  {everywhere, "UTC length name now parse prototype"},
};
inline constexpr name_group date_prototype[] = {
  {everywhere, "[Symbol.toPrimitive] constructor getDate getDay getFullYear getHours getMilliseconds getMinutes "
   "getMonth getSeconds getTime getTimezoneOffset getUTCDate getUTCDay getUTCFullYear getUTCHours getUTCMilliseconds "
   "getUTCMinutes getUTCMonth getUTCSeconds getYear setDate setFullYear setHours setMilliseconds setMinutes setMonth "
   "setSeconds setTime setUTCDate setUTCFullYear setUTCHours setUTCMilliseconds setUTCMinutes setUTCMonth setUTCSeconds "
   "setYear toDateString toGMTString toISOString toJSON toLocaleDateString toLocaleString toLocaleTimeString toString "
   "toTimeString toUTCString valueOf"},
  {on_browsers, "toTemporalInstant"},
};
inline constexpr name_group performance[] = {
  {on_node_from(15) | on_browsers, "[Symbol.toStringTag] addEventListener dispatchEvent removeEventListener"},
  {everywhere, "clearMarks constructor mark measure now timeOrigin"},
  {on_node_from(16) | on_browsers, "clearMeasures clearResourceTimings getEntries getEntriesByName getEntriesByType "
   "toJSON"},
  {on_browsers, "eventCounts interactionCount navigation timing"},
  {on_node_from(12), "eventLoopUtilization"},
  {on_node_from(16), "markResourceTiming"},
  {on_chromium, "measureUserAgentSpecificMemory memory when"},
  {on_node, "nodeTiming timerify"},
  {on_node_from(20) | on_browsers, "onresourcetimingbufferfull"},
  {on_node_from(18) | on_browsers, "setResourceTimingBufferSize"},
};
inline constexpr name_group event_target_prototype[] = {
  {on_node_from(15) | on_browsers, "[Symbol.toStringTag] addEventListener constructor dispatchEvent removeEventListener"},
  {on_chromium, "when"},
};
inline constexpr name_group event[] = {
  {on_firefox, "ALT_MASK CONTROL_MASK META_MASK SHIFT_MASK"},
  {on_node_from(15) | on_browsers, "AT_TARGET BUBBLING_PHASE CAPTURING_PHASE NONE length name prototype"},
};
inline constexpr name_group event_prototype[] = {
  {on_firefox, "ALT_MASK CONTROL_MASK META_MASK SHIFT_MASK explicitOriginalTarget originalTarget"},
  {on_browsers, "AT_TARGET BUBBLING_PHASE CAPTURING_PHASE NONE"},
  {on_node_from(15) | on_browsers, "[Symbol.toStringTag] bubbles cancelBubble cancelable composed composedPath "
   "constructor currentTarget defaultPrevented eventPhase isTrusted preventDefault returnValue srcElement "
   "stopImmediatePropagation stopPropagation target timeStamp type"},
  {on_node_from(20) | on_browsers, "initEvent"},
};
inline constexpr name_group custom_event_prototype[] = {
  {on_node_from(20) | on_browsers, "[Symbol.toStringTag] constructor detail"},
  {on_browsers, "initCustomEvent isTrusted"},
};
inline constexpr name_group channel_prototype[] = {
  {on_browsers, "[Symbol.toStringTag]"},
  {on_node_from(15) | on_browsers, "constructor port1 port2"},
};
inline constexpr name_group port_prototype[] = {
  {on_browsers, "[Symbol.toStringTag]"},
  {on_node_from(15), "addListener emit eventNames getMaxListeners listenerCount off on once ref removeAllListeners "
   "removeListener setMaxListeners unref"},
  {on_node_from(15) | on_browsers, "close constructor onmessage onmessageerror postMessage start"},
  {on_node_from(16), "hasRef"},
};
inline constexpr name_group message_event[] = {
  {on_node_from(22) | on_browsers, "[Symbol.toStringTag] initMessageEvent"},
  {on_node_from(15) | on_browsers, "constructor data lastEventId origin ports source"},
  {on_nodes(15, 18) | on_browsers, "isTrusted"},
  {on_chromium, "userActivation"},
};
// clang-format on

} // namespace ctloop::detail::js::real

// Written by tests/cases/real_names.js from what the real engines have. Do not edit.
#pragma once
#include <ctloop/js/hosts/real_names/name_group.hpp>

namespace ctloop::detail::js::real {

// clang-format off
inline constexpr name_group node_global[] = {
  {on_node_from(15), "AbortController AbortSignal AggregateError Event EventTarget MessageChannel MessageEvent "
   "MessagePort"},
  {on_node, "Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array Boolean Buffer DataView Date Error "
   "EvalError Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array Intl JSON Map Math NaN Number "
   "Object Promise Proxy RangeError ReferenceError Reflect RegExp Set SharedArrayBuffer String Symbol SyntaxError "
   "TypeError URIError URL URLSearchParams Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakSet "
   "WebAssembly [Symbol.toStringTag] clearImmediate clearInterval clearTimeout console constructor decodeURI "
   "decodeURIComponent encodeURI encodeURIComponent escape eval global isFinite isNaN parseFloat parseInt process "
   "setImmediate setInterval setTimeout undefined unescape"},
  {on_node_from(24), "AsyncDisposableStack CloseEvent DisposableStack Float16Array SuppressedError URLPattern"},
  {on_node_from(18), "Blob BroadcastChannel ByteLengthQueuingStrategy CompressionStream CountQueuingStrategy "
   "DOMException DecompressionStream FormData Headers Performance ReadableByteStreamController ReadableStream "
   "ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableStreamDefaultController ReadableStreamDefaultReader "
   "Request Response TextDecoderStream TextEncoderStream TransformStream TransformStreamDefaultController WritableStream "
   "WritableStreamDefaultController WritableStreamDefaultWriter fetch structuredClone"},
  {on_node_from(20), "Crypto CryptoKey CustomEvent File PerformanceEntry PerformanceMark PerformanceMeasure "
   "PerformanceObserver PerformanceObserverEntryList PerformanceResourceTiming SubtleCrypto crypto"},
  {on_node_from(26), "ErrorEvent QuotaExceededError Storage localStorage sessionStorage"},
  {on_node_from(14), "FinalizationRegistry WeakRef"},
  {on_nodes(10, 12), "GLOBAL root"},
  {on_node_from(22), "Iterator Navigator WebSocket navigator"},
  {on_node_from(11), "TextDecoder TextEncoder queueMicrotask"},
  {on_node_from(16), "atob btoa performance"},
  {on_node_from(12), "globalThis"},
};
inline constexpr name_group builtin_modules[] = {
  {on_node, "_http_agent _http_client _http_common _http_incoming _http_outgoing _http_server _tls_common _tls_wrap "
   "assert async_hooks buffer child_process cluster console constants crypto dgram dns domain events fs http http2 https "
   "inspector module net os path perf_hooks process punycode querystring readline repl stream string_decoder sys timers "
   "tls trace_events tty url util v8 vm zlib"},
  {on_nodes(10, 24), "_stream_duplex _stream_passthrough _stream_readable _stream_transform _stream_wrap "
   "_stream_writable"},
  {on_node_from(15), "assert/strict dns/promises path/posix path/win32 stream/promises timers/promises "
   "util/types"},
  {on_node_from(14), "diagnostics_channel fs/promises"},
  {on_node_from(20), "inspector/promises wasi"},
  {on_nodes(10, 11), "node-inspect/lib/_inspect node-inspect/lib/internal/inspect_client node-inspect/lib/internal/inspect_repl "
   "v8/tools/SourceMap v8/tools/arguments v8/tools/codemap v8/tools/consarray v8/tools/csvparser v8/tools/logreader "
   "v8/tools/profile v8/tools/profile_view v8/tools/splaytree v8/tools/tickprocessor v8/tools/tickprocessor-driver"},
  {on_node_from(26), "node:ffi"},
  {on_node_from(24), "node:sea node:sqlite node:test node:test/reporters"},
  {on_node_from(18), "readline/promises"},
  {on_node_from(16), "stream/consumers stream/web"},
  {on_node_from(11), "worker_threads"},
};
// clang-format on

} // namespace ctloop::detail::js::real

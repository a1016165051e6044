// Written by tests/cases/real_names.js from what the real engines have. Do not edit.
#pragma once
#include <ctloop/js/hosts/real_names/name_group.hpp>

namespace ctloop::detail::js::real {

// clang-format off
inline constexpr name_group process[] = {
  {on_node_from(11), "[Symbol.toStringTag] _preload_modules"},
  {on_node, "_debugEnd _debugProcess _events _eventsCount _exiting _fatalException _getActiveHandles "
   "_getActiveRequests _kill _linkedBinding _maxListeners _rawDebug _startProfilerIdleNotifier _stopProfilerIdleNotifier "
   "_tickCallback abort allowedNodeEnvironmentFlags arch argv argv0 binding chdir config constructor cpuUsage cwd "
   "debugPort dlopen domain emitWarning env execArgv execPath exit features getegid geteuid getgid getgroups getuid "
   "hasUncaughtExceptionCaptureCallback hrtime initgroups kill mainModule memoryUsage moduleLoadList nextTick openStdin "
   "pid platform ppid reallyExit release setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups setuid "
   "stderr stdin stdout title umask uptime version versions"},
  {on_node_from(26), "addUncaughtExceptionCaptureCallback"},
  {on_nodes(10, 22), "assert"},
  {on_node_from(20), "availableMemory getBuiltinModule loadEnvFile sourceMapsEnabled"},
  {on_node_from(18), "constrainedMemory"},
  {on_node_from(22), "execve finalization ref threadCpuUsage unref"},
  {on_node_from(16), "exitCode getActiveResourcesInfo"},
  {on_node_from(12), "report resourceUsage"},
  {on_nodes(14, 14) | on_node_from(16), "setSourceMapsEnabled"},
};
inline constexpr name_group module[] = {
  {on_nodes(16, 16), "9"},
  {on_node, "_compile children constructor exports filename id load loaded parent paths require"},
  {on_node_from(14), "isPreloading"},
  {on_node_from(11), "path"},
};
inline constexpr name_group require_function[] = {
  {on_node, "cache extensions length main name prototype resolve"},
};
inline constexpr name_group timeout[] = {
  {on_node_from(24), "[Symbol.dispose]"},
  {on_node_from(12), "[Symbol.toPrimitive]"},
  {on_nodes(10, 10), "_called"},
  {on_node, "_destroyed _idleNext _idlePrev _idleStart _idleTimeout _onTimeout _repeat _timerArgs close constructor "
   "ref refresh unref"},
  {on_node_from(11), "hasRef"},
};
inline constexpr name_group immediate[] = {
  {on_node_from(24), "[Symbol.dispose]"},
  {on_node, "_argv _destroyed _idleNext _idlePrev _onImmediate constructor ref unref"},
  {on_node_from(11), "hasRef"},
};
inline constexpr name_group emitter[] = {
  {on_node, "EventEmitter defaultMaxListeners init length listenerCount name once prototype usingDomains"},
  {on_node_from(16), "EventEmitterAsyncResource"},
  {on_node_from(20), "addAbortListener getMaxListeners"},
  {on_node_from(12), "captureRejectionSymbol captureRejections errorMonitor on"},
  {on_node_from(14), "getEventListeners kMaxEventTargetListeners kMaxEventTargetListenersWarned setMaxListeners"},
};
inline constexpr name_group emitter_prototype[] = {
  {on_node, "_events _eventsCount _maxListeners addListener constructor emit eventNames getMaxListeners "
   "listenerCount listeners off on once prependListener prependOnceListener rawListeners removeAllListeners "
   "removeListener setMaxListeners"},
};
inline constexpr name_group timers[] = {
  {on_nodes(10, 22), "_unrefActive active enroll unenroll"},
  {on_node, "clearImmediate clearInterval clearTimeout setImmediate setInterval setTimeout"},
  {on_node_from(20), "promises"},
};
inline constexpr name_group timers_promises[] = {
  {on_node_from(16), "scheduler"},
  {on_node_from(15), "setImmediate setInterval setTimeout"},
};
inline constexpr name_group util[] = {
  {on_node_from(18), "MIMEParams MIMEType aborted transferableAbortController transferableAbortSignal"},
  {on_node, "TextDecoder TextEncoder _errnoException _exceptionWithHostPort _extend callbackify debuglog deprecate "
   "format formatWithOptions getSystemErrorName inherits inspect isArray isDeepStrictEqual promisify types"},
  {on_node_from(24), "convertProcessSignalToExitCode"},
  {on_node_from(26), "debounce markPromiseAsHandled throttle"},
  {on_nodes(10, 11) | on_node_from(14), "debug"},
  {on_node_from(22), "diff getCallSites getSystemErrorMessage setTraceSigInt"},
  {on_nodes(10, 11), "error print puts"},
  {on_nodes(22, 22), "getCallSite"},
  {on_nodes(14, 14) | on_node_from(16), "getSystemErrorMap toUSVString"},
  {on_nodes(10, 22), "isBoolean isBuffer isDate isError isFunction isNull isNullOrUndefined isNumber isObject "
   "isPrimitive isRegExp isString isSymbol isUndefined log"},
  {on_node_from(16), "parseArgs stripVTControlCharacters"},
  {on_node_from(20), "parseEnv styleText"},
};
inline constexpr name_group fs[] = {
  {on_node_from(12), "Dir lutimes lutimesSync opendir opendirSync readv readvSync writev writevSync"},
  {on_node, "Dirent FileReadStream FileWriteStream ReadStream Stats WriteStream _toUnixTimestamp access accessSync "
   "appendFile appendFileSync chmod chmodSync chown chownSync close closeSync constants copyFile copyFileSync "
   "createReadStream createWriteStream exists existsSync fchmod fchmodSync fchown fchownSync fdatasync fdatasyncSync "
   "fstat fstatSync fsync fsyncSync ftruncate ftruncateSync futimes futimesSync lchmod lchmodSync lchown lchownSync link "
   "linkSync lstat lstatSync mkdir mkdirSync mkdtemp mkdtempSync open openSync promises read readFile readFileSync "
   "readSync readdir readdirSync readlink readlinkSync realpath realpathSync rename renameSync rmdir rmdirSync stat "
   "statSync symlink symlinkSync truncate truncateSync unlink unlinkSync unwatchFile utimes utimesSync watch watchFile "
   "write writeFile writeFileSync writeSync"},
  {on_nodes(10, 24), "F_OK R_OK W_OK X_OK"},
  {on_nodes(10, 10), "SyncWriteStream"},
  {on_node_from(24), "Utf8Stream mkdtempDisposableSync"},
  {on_node_from(16), "cp cpSync"},
  {on_node_from(22), "glob globSync"},
  {on_node_from(20), "openAsBlob"},
  {on_node_from(26), "openAsBlobSync"},
  {on_node_from(14), "rm rmSync"},
  {on_node_from(18), "statfs statfsSync"},
};
inline constexpr name_group fs_promises[] = {
  {on_node, "access appendFile chmod chown copyFile lchmod lchown link lstat mkdir mkdtemp open readFile readdir "
   "readlink realpath rename rmdir stat symlink truncate unlink utimes writeFile"},
  {on_node_from(16), "constants cp"},
  {on_node_from(22), "glob"},
  {on_node_from(12), "lutimes opendir"},
  {on_node_from(24), "mkdtempDisposable"},
  {on_node_from(14), "rm watch"},
  {on_node_from(18), "statfs"},
};
inline constexpr name_group stats[] = {
  {on_node, "_checkModeProperty atime atimeMs birthtime birthtimeMs blksize blocks constructor ctime ctimeMs dev gid "
   "ino isBlockDevice isCharacterDevice isDirectory isFIFO isFile isSocket isSymbolicLink mode mtime mtimeMs nlink rdev "
   "size uid"},
  {on_node_from(26), "atimeInstant birthtimeInstant ctimeInstant mtimeInstant"},
};
inline constexpr name_group buffer[] = {
  {on_node, "BYTES_PER_ELEMENT [Symbol.iterator] [Symbol.toStringTag] asciiSlice asciiWrite base64Slice base64Write "
   "buffer byteLength byteOffset compare constructor copy copyWithin entries equals every fill filter find findIndex "
   "forEach hexSlice hexWrite includes indexOf inspect join keys lastIndexOf latin1Slice latin1Write length map offset "
   "parent readDoubleBE readDoubleLE readFloatBE readFloatLE readInt16BE readInt16LE readInt32BE readInt32LE readInt8 "
   "readIntBE readIntLE readUInt16BE readUInt16LE readUInt32BE readUInt32LE readUInt8 readUIntBE readUIntLE reduce "
   "reduceRight reverse set slice some sort subarray swap16 swap32 swap64 toJSON toLocaleString toString ucs2Slice "
   "ucs2Write utf8Slice utf8Write values write writeDoubleBE writeDoubleLE writeFloatBE writeFloatLE writeInt16BE "
   "writeInt16LE writeInt32BE writeInt32LE writeInt8 writeIntBE writeIntLE writeUInt16BE writeUInt16LE writeUInt32BE "
   "writeUInt32LE writeUInt8 writeUIntBE writeUIntLE"},
  {on_node_from(16), "at"},
  {on_node_from(14), "base64urlSlice base64urlWrite"},
  {on_node_from(18), "findLast findLastIndex"},
  {on_nodes(10, 10) | on_node_from(12), "readBigInt64BE readBigInt64LE readBigUInt64BE readBigUInt64LE "
   "writeBigInt64BE writeBigInt64LE writeBigUInt64BE writeBigUInt64LE"},
  {on_node_from(12), "readBigUint64BE readBigUint64LE readUint16BE readUint16LE readUint32BE readUint32LE readUint8 "
   "readUintBE readUintLE writeBigUint64BE writeBigUint64LE writeUint16BE writeUint16LE writeUint32BE writeUint32LE "
   "writeUint8 writeUintBE writeUintLE"},
  {on_node_from(26), "setFromBase64 setFromHex toBase64 toHex"},
  {on_node_from(20), "toReversed toSorted with"},
};
inline constexpr name_group perf_hooks[] = {
  {on_node_from(18), "Performance"},
  {on_node_from(16), "PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserverEntryList "
   "PerformanceResourceTiming"},
  {on_node, "PerformanceObserver constants performance"},
  {on_node_from(14), "createHistogram"},
  {on_node_from(26), "createSlidingWindowHistogram importHistogram"},
  {on_node_from(24), "eventLoopUtilization timerify"},
  {on_node_from(11), "monitorEventLoopDelay"},
};
inline constexpr name_group worker_threads[] = {
  {on_node_from(15), "BroadcastChannel"},
  {on_node_from(11), "MessageChannel MessagePort SHARE_ENV Worker isMainThread moveMessagePortToContext parentPort "
   "threadId workerData"},
  {on_node_from(14), "getEnvironmentData setEnvironmentData"},
  {on_node_from(22), "isInternalThread isMarkedAsUntransferable markAsUncloneable threadName"},
  {on_node_from(24), "locks"},
  {on_node_from(12), "markAsUntransferable receiveMessageOnPort resourceLimits"},
  {on_node_from(20), "postMessageToThread"},
};
// clang-format on

} // namespace ctloop::detail::js::real

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', (e) => {
  console.log(e.type, signal.aborted);
  queueMicrotask(() => console.log('job of listener'));
});
signal.onabort = () => console.log('handler');
queueMicrotask(() => console.log('earlier job'));
controller.abort();
controller.abort();
console.log(signal.reason && signal.reason.name);

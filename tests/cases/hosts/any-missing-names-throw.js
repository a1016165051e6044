const uses = {
  process: () => process,
  require: () => require,
  setImmediate: () => setImmediate,
  window: () => window,
  document: () => document,
  requestAnimationFrame: () => requestAnimationFrame,
  MutationObserver: () => MutationObserver,
  queueMicrotask: () => queueMicrotask,
  MessageChannel: () => MessageChannel,
};
for (const name of Object.keys(uses))
  Promise.resolve()
    .then(uses[name])
    .then(
      (found) => console.log(name, typeof found),
      (error) => console.log(error.name, error.message),
    );

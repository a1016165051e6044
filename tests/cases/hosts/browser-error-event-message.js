window.onerror = (message) => {
  console.log('handler', message);
  return true;
};
addEventListener('error', (e) => console.log('listener', e.message, e.defaultPrevented));
setTimeout(() => {
  queueMicrotask(() => console.log('job'));
  throw new Error('broken');
});

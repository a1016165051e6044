process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('job'));

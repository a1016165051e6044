setImmediate(() => { console.log('write a'); process.nextTick(() => console.log('flush')); });
setImmediate(() => console.log('write b'));

process.on('exit', () => console.log('exit'));
Promise.reject('offline');
setImmediate(() => console.log('still running'));

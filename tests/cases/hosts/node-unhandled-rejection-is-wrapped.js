process.on('uncaughtException', (error, origin) => console.log(error.name, error.code, origin));
Promise.reject('not an error');
setImmediate(() => console.log('immediate'));

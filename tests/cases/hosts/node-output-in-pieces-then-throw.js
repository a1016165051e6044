process.stdout.write('last words');
setImmediate(() => {
  throw new Error('end');
});

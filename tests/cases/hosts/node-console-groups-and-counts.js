console.group('outer');
console.log('two\nlines');
setImmediate(() => {
  console.count();
  console.groupEnd();
  console.groupEnd();
  console.count('x');
  console.countReset('x');
  console.count('x');
  console.count();
});
console.group();

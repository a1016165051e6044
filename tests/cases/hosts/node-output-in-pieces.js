process.stdout.write('a ');
setTimeout(() => {
  console.log('d');
  process.stdout.write('no line break');
});
Promise.resolve().then(() => process.stdout.write('c '));
process.nextTick(() => process.stdout.write('b\nb '));

Promise.resolve().then(() => {
  console.log('outer promise');
  process.nextTick(() => console.log('inner tick'));
  Promise.resolve().then(() => console.log('inner promise'));
});
process.nextTick(() => console.log('outer tick'));

(async () => {
  await new Promise(setTimeout);
  console.log('after a timer');
})();
Promise.resolve().then(() => console.log('job'));

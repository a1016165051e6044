async function retry() {
  console.log('attempt 1');
  await new Promise((resolve) => setTimeout(resolve, 50));
  console.log('attempt 2');
  await new Promise((resolve) => setTimeout(resolve, 100));
  console.log('attempt 3');
}
setTimeout(() => console.log('show spinner'), 100);
retry();

setTimeout(() => console.log('never'), 0);
function again() {
  console.log('tick');
  process.nextTick(again);
}
again();

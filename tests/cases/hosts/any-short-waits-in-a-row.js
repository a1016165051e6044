function wait(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
setTimeout(() => console.log('timer'), 5);
for (let i = 0; i < 15; i++) wait(2);
console.log('waited');

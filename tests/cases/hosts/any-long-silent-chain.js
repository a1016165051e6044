// A long chain of one silent handler is no endless loop.
let last = Promise.resolve();
const nothing = () => {};
for (let i = 0; i < 50; i++) last = last.then(nothing);
last.then(() => console.log('done'));

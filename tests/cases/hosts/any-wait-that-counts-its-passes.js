let passes = 0;
setTimeout(() => console.log('timer'), 5);
const end = Date.now() + 30;
while (Date.now() < end) passes++;
console.log('waited');

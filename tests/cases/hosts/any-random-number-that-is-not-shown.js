const id = Math.floor(Math.random() * 100) + 1;
console.log(typeof id, id >= 0);
const copy = typeof structuredClone === 'function' ? structuredClone({ list: [1] }) : { list: [1] };
setTimeout(() => console.log(copy.list.length));

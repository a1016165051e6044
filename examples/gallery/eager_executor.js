const p = new Promise((resolve) => {
  console.log('executor');
  setTimeout(() => { console.log('timer starts'); resolve(); console.log('timer ends'); }, 0);
});
p.then(() => console.log('then'));
console.log('script end');

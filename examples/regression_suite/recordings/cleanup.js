Promise.reject('offline')
  .then(() => console.log('sent'))
  .catch((reason) => console.log('failed:', reason))
  .finally(() => console.log('unlocked'));
console.log('sending');

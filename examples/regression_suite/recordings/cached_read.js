async function load() { await Promise.resolve(); console.log('loaded'); }
load();
Promise.resolve().then(() => console.log('rendered'));

async function handOver() { return Promise.resolve(); }
async function unwrap() { return await Promise.resolve(); }
async function plain() {}

handOver().then(() => console.log('return promise'));
unwrap().then(() => console.log('return await'));
plain().then(() => console.log('return'));

const { scheduler } = require('timers/promises');
scheduler.wait(80).then(() => console.log('waited'));
setImmediate(() => console.log('first'));
scheduler.yield().then(() => console.log('yielded'));
setImmediate(() => console.log('last'));

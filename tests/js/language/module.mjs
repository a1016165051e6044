console.log(typeof EventEmitter, typeof pause, this, typeof hoisted);
import EventEmitter from 'events';
import { setTimeout as pause } from 'node:timers/promises'
export function hoisted() {}
export const answer = await Promise.resolve(42);
export default class {}
export { pause };
try { pause = 1; } catch (e) { console.log(e.name); }
try { undeclared = 1; } catch (e) { console.log(e.name); }
for await (const x of [answer]) console.log(await pause(1, x));

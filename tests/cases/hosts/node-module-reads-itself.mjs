import { readFile } from 'fs';
import { fileURLToPath } from 'url';
readFile(new URL(import.meta.url), 'utf8', (error, text) => {
  console.log('by URL', text.length > 0);
  readFile(fileURLToPath(import.meta.url), () => console.log('by path', typeof import.meta.filename));
});
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));

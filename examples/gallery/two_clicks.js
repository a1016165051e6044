const button = document.body.appendChild(document.createElement('button'));
button.id = 'button';
button.addEventListener('click', () => { console.log('listener1'); queueMicrotask(() => console.log('microtask1')); });
button.addEventListener('click', () => { console.log('listener2'); queueMicrotask(() => console.log('microtask2')); });

button.dispatchEvent(new Event('click', { bubbles: true }));
userClick('button', 10); // The recorder presses the real mouse button.

var parent = document.body.appendChild(document.createElement('input'));
var event = new Event('input', { cancelable: true });
const controller = new AbortController();
parent.addEventListener(
  'input',
  (e) => {
    e.preventDefault();
    console.log('passive', e.defaultPrevented, e.target.value);
  },
  { passive: true, signal: controller.signal },
);
parent.oninput = () => console.log('handler');
parent.value = 'typed';
console.log(parent.dispatchEvent(event));
controller.abort();
parent.dispatchEvent(event);

document.body.innerHTML = '<div class=outer><div class="inner"></div></div>';
const outer = document.querySelector('.outer');
const inner = document.querySelector('.outer > .inner');
new MutationObserver((records) => console.log('mutated', records.length)).observe(outer, {
  attributes: true,
});
function onClick(e) {
  console.log('click', e.isTrusted);
  setTimeout(() => console.log('timer'));
  Promise.resolve().then(() => console.log('job'));
  outer.setAttribute('data-noise', Math.random());
}
inner.addEventListener('click', onClick);
outer.addEventListener('click', onClick);
inner.click();

const box = document.body.appendChild(document.createElement('div'));
box.innerHTML = '<b>1</b><i>2</i>';
new MutationObserver((records) => console.log(records.map((r) => r.attributeName).join())).observe(box, {
  attributes: true,
});
box.classList.add('a', 'b', 'a');
box.classList.toggle('a', true);
box.classList.toggle('c', true);
box.classList.remove('b', 'x');
box.hidden = true;
box.hidden = false;
box.hidden = false;
console.log(
  box.className,
  box.hidden,
  Array.from(box.childNodes, (node) => node.nodeName).join(),
  [...box.children].length,
);

const list = document.body.appendChild(document.createElement('ul'));
const items = list.getElementsByTagName('li');
const marked = document.getElementsByClassName('marked');
const fragment = document.createDocumentFragment();
for (const text of 'abc') fragment.appendChild(document.createElement('li')).textContent = text;
const observer = new MutationObserver((records) =>
  console.log(
    records.map((r) => `${r.target.nodeName}+${r.addedNodes.length}-${r.removedNodes.length}`).join(),
  ),
);
observer.observe(list, { childList: true });
observer.observe(fragment, { childList: true });
console.log(items.length, fragment.textContent);
list.append(fragment);
list.prepend('x', document.createElement('br'));
items[1].className = 'marked';
console.log(
  items.length,
  marked.length,
  fragment.hasChildNodes(),
  list.innerHTML,
  marked[0].nextElementSibling.textContent,
  list.firstElementChild.previousSibling.data,
  list.lastChild.nextSibling,
);

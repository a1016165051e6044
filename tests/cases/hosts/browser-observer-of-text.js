const line = document.body.appendChild(document.createElement('p'));
const observer = new MutationObserver(() => {});
observer.observe(line, { childList: true, characterData: true, subtree: true });
const show = (what) =>
  console.log(
    what,
    observer
      .takeRecords()
      .map((r) => `${r.type}+${r.addedNodes.length}-${r.removedNodes.length}`)
      .join(),
  );
for (const way of ['textContent', 'innerText', 'innerHTML'])
  for (const text of ['one', 'two words', 'two words', '', '']) {
    line[way] = text;
    show(`${way}=${line.innerText}`);
  }

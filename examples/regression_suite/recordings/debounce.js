let save;
function edit() {
  clearTimeout(save);
  save = setTimeout(() => console.log('saved'), 100);
  console.log('edited');
}
save = setTimeout(() => console.log('autosaved'), 100);
edit();
setTimeout(edit, 50);

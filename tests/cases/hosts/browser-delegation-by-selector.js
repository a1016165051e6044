document.body.innerHTML = `<ul id="menu">
  <li data-id="1"><span>one</span></li><hr/>
  <li data-id='2'>two <button type="button">go</button></li>
</ul>`;
menu.addEventListener('click', (e) =>
  console.log(
    e.target.closest('li[data-id]').dataset.id,
    e.target.matches('b, span'),
    e instanceof MouseEvent,
  ),
);
document.querySelector('#menu > li span').click();
document.querySelector('[data-id="2"]>button').dispatchEvent(new MouseEvent('click', { bubbles: true }));
console.log(document.querySelectorAll('ul > span, li').length, document.querySelectorAll('ul li').length);

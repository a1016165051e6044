const box = document.body.appendChild(document.createElement('div'));
box.style.transform = 'scale(2)';
box.offsetHeight;
new MutationObserver((records) => console.log(records.map((r) => r.attributeName).join())).observe(box, {
  attributes: true,
});
box.style.width = '10px';
box.style.color = 'red';
box.style.color = 'blue';
box.style.background = 'green';
box.dataset.stepCount = 1;
box.dataset.stepCount++;
console.log(
  box.style.width,
  box.style.color,
  box.style.height === '',
  box.getAttribute('data-step-count'),
  box.dataset.other,
);

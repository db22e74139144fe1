// Shows one of the page's steps at a time. Every step was drawn when the page was exported.
"use strict";

const steps = [...document.querySelectorAll(".step")];
const [previous, slider, next, enlarge] =
  ["previous", "slider", "next", "enlarge"].map(id => document.getElementById(id));
let current = 0;

function show(index) {
  const scrolled = steps[current].querySelector(".scroller")?.scrollLeft ?? 0;
  current = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[current];
  steps.forEach(each => { each.hidden = each !== step; });
  step.querySelector(".scroller")?.scrollTo(scrolled, 0);
  if (step.getBoundingClientRect().top < 0) step.scrollIntoView();
  slider.value = current;
  slider.setAttribute("aria-valuetext", step.querySelector(".place").textContent);
  previous.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === steps.length - 1);
}

// The address names the step, so that reloading keeps it and a link can lead to it.
function goTo(index) {
  show(index);
  location.replace("#" + steps[current].dataset.step);
}

function showAddressedStep() {
  show(steps.findIndex(step => "#" + step.dataset.step === location.hash));
}

previous.onclick = () => goTo(current - 1);
next.onclick = () => goTo(current + 1);
slider.oninput = () => goTo(slider.valueAsNumber);
enlarge.onchange = () => document.body.classList.toggle("enlarged", enlarge.checked);
window.onhashchange = showAddressedStep;
document.onkeydown = event => {
  const move = {ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1}[event.key];
  const isForField = event.target.matches("input:not([type=checkbox])");
  if (!move || isForField || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(current + move);
};
for (const answer of document.querySelectorAll("details"))
  answer.ontoggle = () => answer.closest(".step").classList.toggle("revealed", answer.open);
for (const control of document.querySelectorAll(".control")) control.hidden = false;
slider.max = steps.length - 1;
showAddressedStep();

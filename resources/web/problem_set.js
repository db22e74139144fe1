// Keeps a draft of the page's fields, and saves and loads the answer file. It marks nothing.
"use strict";

const byId = id => document.getElementById(id);
const {file, draft, messages} = JSON.parse(byId("data").textContent);
const blanks = [...document.querySelectorAll(".exercise")].flatMap((section, exercise) =>
  [...section.querySelectorAll("[name]")].map(field => ({field, exercise, id: field.name})));
let hasDraft = true;
let isUnsaved = false;
let lastSaved = 0;

const message = (name, ...values) => messages[name].replace(/\{(\d)\}/g, (_, at) => values[at]);
const announce = (...parts) => { byId("news").textContent = message(...parts); };

// Each blank is stored by itself, so that two tabs never undo each other's work.
const keyOf = blank => `${draft}${blank.exercise}/${blank.id}`;

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    hasDraft = false;
  }
  byId("draft").hidden = !hasDraft;
  byId("no-draft").hidden = hasDraft;
}

function fill({field}, value) {
  // The app also accepts other spellings of a choice.
  if (field.options && ![...field.options].some(option => option.value === value))
    field.add(new Option(value, value));
  if (field.value !== value) field.value = value;
}

function showCount() {
  const filled = blanks.filter(blank => blank.field.value.trim()).length;
  byId("filled").textContent = message("filled", filled, blanks.length);
}

function keep(blank) {
  withStorage(storage => storage.setItem(keyOf(blank), blank.field.value));
  showCount();
}

function readDraft() {
  withStorage(storage => {
    for (const blank of blanks) fill(blank, storage.getItem(keyOf(blank)) ?? blank.field.value);
    lastSaved = Math.max(lastSaved, Number(storage.getItem(draft + "saved")) || 0);
  });
  showCount();
}

function noteSaveTime(time) {
  lastSaved = Math.max(lastSaved, time);
  withStorage(storage => storage.setItem(draft + "saved", lastSaved));
}

function save() {
  // The file saved last is the one that counts, even if an earlier one came from a fast clock.
  noteSaveTime(Math.max(Date.now(), lastSaved + 1));
  file.saved = new Date(lastSaved).toISOString();
  for (const exercise of file.exercises) exercise.answers = {};
  for (const {field, exercise, id} of blanks)
    if (field.value.trim()) file.exercises[exercise].answers[id] = field.value;
  const link = document.createElement("a");
  link.download = file.code + ".answers.json";
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(file, null, 1) + "\n"], {type: "application/json"}));
  link.click();
  isUnsaved = false;
  announce("saved", link.download);
}

async function load(chosen) {
  const loaded = await chosen.text().then(JSON.parse).catch(() => null);
  if (loaded?.format !== file.format || !Array.isArray(loaded.exercises))
    return announce("unreadable", chosen.name);
  if (loaded.code !== file.code) return announce("foreign", chosen.name);
  const valueOf = ({exercise, id}) => String(loaded.exercises[exercise]?.answers?.[id] ?? "");
  const losesWork = blanks.some(blank => blank.field.value && blank.field.value !== valueOf(blank));
  if (losesWork && !confirm(message("replace"))) return;
  for (const blank of blanks) {
    fill(blank, valueOf(blank));
    keep(blank);
  }
  noteSaveTime(Date.parse(loaded.saved) || 0);
  announce("loaded", chosen.name);
}

for (const blank of blanks) {
  blank.field.oninput = blank.field.onchange = () => {
    isUnsaved = true;
    keep(blank);
    if (lastSaved) announce("changed");
  };
  blank.field.onkeydown = ({key, target}) => {
    if (key !== "v" || ![...target.options ?? []].some(option => option.value === "✓")) return;
    target.value = "✓";
    target.onchange();
  };
}
for (const scroller of document.querySelectorAll(".scroller")) {
  new ResizeObserver(() => {
    scroller.previousElementSibling.hidden = scroller.scrollWidth <= scroller.clientWidth;
  }).observe(scroller);
}
byId("save").onclick = save;
byId("load").onclick = () => byId("file").click();
byId("file").onchange = async ({target}) => {
  if (target.files.length) await load(target.files[0]);
  target.value = "";
};
window.onstorage = readDraft;
window.onbeforeunload = event => {
  if (isUnsaved && !hasDraft) event.preventDefault();
};
byId("no-script").hidden = true;
byId("actions").hidden = false;
readDraft();
noteSaveTime(0); // Writing shows at once whether a draft can be kept.

// The current step: moving it, and describing it beside the diagram.

const MAX_LINKS_LISTED = 4;
const SOURCE_LINES_AROUND = 60;

let current = steps[0];
let topRow = 0;

const count = number => number.toLocaleString("en");
const rowsInSight = () => Math.max(3, Math.floor(byId("body").clientHeight / ROW_HEIGHT));
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

function goTo(index) {
  current = steps[clamp(index, 0, steps.length - 1)];
  const rows = rowsInSight();
  const margin = Math.floor(rows / 4);
  topRow = clamp(clamp(topRow, current.index + margin + 1 - rows, current.index - margin), 0, steps.length - rows);
  drawRun(steps.slice(topRow, topRow + rows), current);
  describe(current);
}

function describe(step) {
  byId("slider").value = step.index;
  byId("position").textContent = `Step ${count(step.index + 1)} of ${count(steps.length)}`;
  byId("sentence").textContent = sentenceOf(step);
  byId("sentence").className = styleOf(step);
  byId("meaning").textContent = wordsFor(step)[1];
  byId("thread").textContent = step.thread.name;
  byId("context").textContent = step.context || "none";
  byId("depth").textContent = `${count(step.depth)} frames`;
  byId("queued").textContent = `${count(step.queued)}, in all queues together`;
  listLinks(byId("causes"), step.causes);
  listLinks(byId("effects"), step.effects);
  showSource(step);
}

function listLinks(list, linked) {
  const buttons = linked.slice(0, MAX_LINKS_LISTED).map(step => {
    const button = element("button", "", `step ${count(step.index + 1)}: ${sentenceOf(step)}`);
    button.onclick = () => goTo(step.index);
    return button;
  });
  const more = linked.length - buttons.length;
  list.replaceChildren(...buttons, more ? `and ${count(more)} more` : buttons.length ? "" : "–");
}

/** A step with none of the program's code on its stack is shown at the line that caused it. */
function showSource(step) {
  const located = [step, ...step.causes].find(each => each.file && each.line);
  const box = byId("source");
  if (!located) {
    byId("site").textContent = "Inside the library";
    box.replaceChildren("No line of the program is on this thread's stack.");
    return;
  }
  const site = `${located.file.split("/").at(-1)}, line ${located.line}`;
  byId("site").textContent = located === step ? site : `Inside the library. Caused at ${site}`;
  const lines = data.sources[located.file];
  if (located.line > lines.length) {
    box.replaceChildren("This source is not in the page. To include it, pass its root folder to view with --sources.");
    return;
  }
  const first = Math.max(1, located.line - SOURCE_LINES_AROUND);
  box.replaceChildren(...lines.slice(first - 1, located.line + SOURCE_LINES_AROUND).map((text, offset) => {
    const halfIndented = text.replace(/^ +/, indent => indent.slice(indent.length / 2));
    const line = element("div", first + offset === located.line ? "current" : "", halfIndented);
    line.dataset.line = first + offset;
    return line;
  }));
  box.scrollTop = box.querySelector(".current").offsetTop - box.clientHeight / 2;
}

/** Goes to the nearest step that matches, around the end if need be. Returns whether there is one. */
function seek(direction, matches) {
  for (let distance = 1; distance <= steps.length; distance++) {
    const step = steps.at((current.index + direction * distance) % steps.length);
    if (matches(step)) {
      goTo(step.index);
      return true;
    }
  }
  return false;
}

const move = distance => goTo(current.index + distance);
const isNote = step => step.kind === "Mark";
const KEYS = new Map(Object.entries({
  arrowright: () => move(1),
  arrowdown: () => move(1),
  arrowleft: () => move(-1),
  arrowup: () => move(-1),
  pagedown: () => move(rowsInSight()),
  pageup: () => move(-rowsInSight()),
  home: () => goTo(0),
  end: () => goTo(steps.length),
  n: () => seek(1, isNote),
  p: () => seek(-1, isNote),
  c: () => goTo((current.causes[0] ?? current).index),
  e: () => goTo((current.effects[0] ?? current).index),
}));

function search(event) {
  const box = event.target;
  const wanted = box.value.toLowerCase();
  const found = seek(event.shiftKey ? -1 : 1, step => `${sentenceOf(step)}\n${step.thread.name}`.toLowerCase().includes(wanted));
  box.setCustomValidity(found ? "" : "No step or thread has this text.");
  box.reportValidity();
}

function onKey(event) {
  const action = KEYS.get(event.key.toLowerCase());
  if (event.target === byId("search") && !/^Arrow(Up|Down)$/.test(event.key)) {
    if (event.key === "Enter") search(event);
  } else if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
}

const goToAddress = () => goTo((parseInt(location.hash.slice(1)) || 1) - 1);

function start() {
  const [question = "", explanation = ""] = data.notes;
  document.title = byId("title").textContent = data.title;
  byId("question").textContent = question;
  byId("explanation").textContent = explanation;
  byId("answer").hidden = !explanation;
  byId("notices").append(...data.notices.map(notice => element("p", "", notice)));
  byId("dump").textContent = data.pendingWork;
  byId("pending").hidden = !data.pendingWork;
  byId("slider").max = steps.length - 1;

  byId("slider").oninput = event => goTo(Number(event.target.value));
  byId("back").onclick = () => move(-1);
  byId("forward").onclick = () => move(1);
  byId("rows").onclick = event => goTo(Number(event.target.closest(".row").dataset.index));
  byId("body").addEventListener("wheel",
    event => move(Math.sign(event.deltaY) * Math.ceil(Math.abs(event.deltaY) / 40)), { passive: true });
  addEventListener("keydown", onKey);
  addEventListener("hashchange", goToAddress);
  new ResizeObserver(() => move(0)).observe(byId("body"));
  goToAddress();
}

start();

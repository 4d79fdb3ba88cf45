// Draws the steps that fit on the screen, and no others, so a long run costs no more than a short one.

const ROW_HEIGHT = 28;
const MAX_FIXED_LANES = 10;
const MAX_ARROWS_OF_A_STEP = 20;

const CIRCLE = "M-5,0a5,5 0 1,0 10,0a5,5 0 1,0 -10,0";
const SQUARE = "M-4,-4h8v8h-8z";
const BAR = "M-6,-1h12v2h-12z";
const SYMBOLS = new Map([
  ["Continuation", "M-4,-5L5,0L-4,5z"], ["Mark", "M0,-6L6,0L0,6L-6,0z"],
  ["Queued", SQUARE], ["ContextPost", SQUARE], ["Dequeued", SQUARE], ["Blocked", BAR], ["Unblocked", BAR],
]);
const HOLLOW = ["Begun", "Queued", "ContextPost"];

const byId = id => document.getElementById(id);

/** Text goes in only as text content, so nothing in a recording can become markup. */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

const styleOf = step => step.kind + (step.kind === "Completed" && /^(failed|canceled)/.test(step.detail) ? " failed" : "");

/** A few threads keep their lanes throughout. Of many, only those in sight get one. */
function layOutLanes(visible) {
  const shown = threads.size <= MAX_FIXED_LANES ? [...threads.values()]
    : [...new Set(visible.map(step => step.thread))].sort((a, b) => a.order - b.order);
  const gap = Math.max(14, Math.min(44, 260 / shown.length));
  return { x: new Map(shown.map((thread, lane) => [thread, 36 + lane * gap])), width: 56 + (shown.length - 1) * gap };
}

function drawLaneNames(lanes, current) {
  byId("lanes").style.width = `${lanes.width}px`;
  byId("lanes").replaceChildren(...[...lanes.x].map(([thread, x]) => {
    const name = thread.name.replace(/^triptych-/, "");
    return shape("text", { transform: `translate(${x},80) rotate(-45)`, class: thread === current.thread ? "current" : "" },
      name.length > 15 ? `${name.slice(0, 7)}…${name.slice(-7)}` : name, shape("title", {}, thread.name));
  }));
  byId("caption").textContent = lanes.x.size === threads.size ? "A lane for each thread; time runs down"
    : `${lanes.x.size} of ${threads.size} threads are in sight; time runs down`;
}

function meter(value, most) {
  const bar = element("span", "meter", value);
  bar.style.setProperty("--share", `${100 * value / most}%`);
  return bar;
}

function drawRows(visible, lanes, current) {
  byId("rows").replaceChildren(...visible.map(step => {
    const linked = step.causes.includes(current) || current.causes.includes(step);
    const row = element("div", step === current ? "row current" : linked ? "row linked" : "row");
    row.style.paddingLeft = `${lanes.width}px`;
    row.title = sentenceOf(step);
    row.dataset.index = step.index;
    row.append(element("span", `what ${styleOf(step)}`, sentenceOf(step)), meter(step.depth, deepest),
      meter(step.queued, longestQueue), element("span", "time", (step.micros / 1000).toFixed(2)));
    return row;
  }));
}

function arrow(from, to, isCurrent) {
  const side = to.x > from.x ? -1 : 1;
  const bulge = Math.min(30, 14 + (to.y - from.y) / 14);
  const path = from.x === to.x
    ? `M${from.x - 5},${from.y + 2} C${from.x - bulge},${from.y + 8} ${to.x - bulge},${to.y - 8} ${to.x - 7},${to.y - 2}`
    : `M${from.x},${from.y} L${to.x + side * 7},${to.y - 4}`;
  return shape("path", { d: path, class: isCurrent ? "arrow current" : "arrow" });
}

function drawDiagram(visible, lanes, current) {
  const first = visible[0].index;
  const last = visible.at(-1).index;
  const y = index => (Math.min(Math.max(index, first - 1), last + 1) - first + 0.5) * ROW_HEIGHT;
  const place = step => ({ x: lanes.x.get(step.thread) ?? 8, y: y(step.index) });
  const parts = [shape("marker", { id: "tip", viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 8, markerHeight: 8,
    markerUnits: "userSpaceOnUse", orient: "auto" }, shape("path", { d: "M0,0L8,4L0,8z" }))];

  for (const [thread, x] of lanes.x) {
    parts.push(shape("line", { x1: x, x2: x, y1: 0, y2: "100%", class: "lane" }));
    for (const wait of thread.waits.filter(wait => wait.from <= last && wait.to >= first)) {
      parts.push(shape("line", { x1: x, x2: x, y1: y(wait.from), y2: y(wait.to), class: "wait" }));
    }
  }
  for (const step of visible) {
    for (const cause of step.causes.filter(cause => cause.index >= first && cause !== current && step !== current)) {
      parts.push(arrow(place(cause), place(step), false));
    }
  }
  // Only the current step's arrows may leave the screen: all of them together would hide the rest.
  current.causes.forEach(cause => parts.push(arrow(place(cause), place(current), true)));
  current.effects.slice(0, MAX_ARROWS_OF_A_STEP).forEach(effect => parts.push(arrow(place(current), place(effect), true)));
  for (const step of visible) {
    const at = place(step);
    parts.push(shape("path", { d: SYMBOLS.get(step.kind) ?? CIRCLE, transform: `translate(${at.x},${at.y})`,
      class: `symbol ${styleOf(step)} ${HOLLOW.includes(step.kind) ? "hollow" : ""}` }));
  }
  byId("diagram").style.width = `${lanes.width}px`;
  byId("diagram").replaceChildren(...parts);
}

function drawRun(visible, current) {
  const lanes = layOutLanes(visible);
  drawLaneNames(lanes, current);
  drawRows(visible, lanes, current);
  drawDiagram(visible, lanes, current);
}

// The run: its steps, its threads, and which step caused which.

const data = JSON.parse(document.getElementById("data").textContent);

/** For each kind of step: what happened, and what that means to a newcomer. */
const WORDS = {
  Begun: [s => `${s.name} begins`, "An operation now exists. Its caller can go on without waiting for it."],
  Completed: [s => `${s.name} completes${s.detail && ": " + s.detail}`,
    "The operation has its outcome. Whatever waits for it can now go on."],
  Continuation: [s => `${s.name} runs its ${s.detail}`, "The library calls the program's code, on this thread."],
  ContextPost: [s => `${s.label} is posted to ${s.detail}`,
    "The job must run in that context, and waits until the context is free."],
  Queued: [s => `${s.label} is queued on ${s.detail}`, "It waits there until a thread takes it."],
  Dequeued: [s => `${s.label} leaves the queue of ${s.detail}`, "Its wait is over, and this thread handles it."],
  Deferred: [s => `the stack guard defers ${s.name}`,
    "Callbacks are nested too deeply here, so the next one will run on a fresh stack."],
  Blocked: [s => `blocks on ${s.name}`, "The thread can do nothing else until this wait ends."],
  Unblocked: [s => `stops waiting for ${s.name}`, "What the thread waited for is done, or it has given up."],
  ThreadAdded: [s => `this thread steps in to serve ${s.label}`, "Another thread is blocked, so this one takes its place."],
  Mark: [s => s.label, "The program wrote this note with Diagnostics.mark."],
};
const UNKNOWN_KIND = [s => `${s.kind}: ${s.name}`, "A newer version of the library recorded this step."];

const wordsFor = step => Object.hasOwn(WORDS, step.kind) ? WORDS[step.kind] : UNKNOWN_KIND;
const sentenceOf = step => wordsFor(step)[0](step);

/** In order of first appearance. Each has the spans of steps during which it was blocked. */
const threads = new Map();

const steps = data.rows.map((row, index) => {
  const [kind, micros, threadId, threadName, id, label, detail, related, queueLength, depth, context, file, line] = row;
  const text = data.texts;
  if (!threads.has(threadId)) {
    threads.set(threadId, { name: text[threadName], order: threads.size, waits: [] });
  }
  return {
    index, micros, id, related, queueLength, depth, line,
    kind: text[kind], label: text[label], detail: text[detail], context: text[context], file: text[file],
    name: id ? `${text[label]} #${id}` : text[label],
    thread: threads.get(threadId), causes: [], effects: [], queued: 0,
  };
});

function link(cause, effect) {
  if (cause) {
    cause.effects.push(effect);
    effect.causes.push(cause);
  }
}

function linkSteps() {
  const starts = new Map();
  const completions = new Map();
  const lastTaken = new Map();
  for (const step of steps) {
    const taken = lastTaken.get(step.thread);
    lastTaken.set(step.thread, step.kind === "Dequeued" ? step : null);
    switch (step.kind) {
      case "Begun": case "Queued": case "ContextPost":
        starts.set(step.id, step);
        break;
      case "Completed":
        link(starts.get(step.id), step);
        if (step.id) completions.set(step.id, step);
        break;
      case "Dequeued":
        link(starts.get(step.id), step);
        break;
      case "Continuation":
        link(completions.get(step.related) ?? starts.get(step.id), step);
        link(taken, step);
        break;
      case "Unblocked": case "Deferred":
        link(completions.get(step.id), step);
        break;
    }
  }
}

function findWaits() {
  for (const step of steps) {
    const open = step.thread.waits.at(-1);
    if (open?.to === Infinity) open.to = step.index;
    if (step.kind === "Blocked") step.thread.waits.push({ from: step.index, to: Infinity });
  }
}

/** Gives each step the total length of all queues just after it. */
function sumQueues() {
  const lengths = new Map();
  let total = 0;
  for (const step of steps) {
    if (["Queued", "ContextPost", "Dequeued"].includes(step.kind)) {
      total += step.queueLength - (lengths.get(step.related) ?? 0);
      lengths.set(step.related, step.queueLength);
    }
    step.queued = total;
  }
}

linkSteps();
findWaits();
sumQueues();
const deepest = steps.reduce((most, step) => Math.max(most, step.depth), 1);
const longestQueue = steps.reduce((most, step) => Math.max(most, step.queued), 4);

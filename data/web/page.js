// Joins the panels to the host.

import { button, byId, h, redraw } from "./dom.js";
import { drawField } from "./field.js";
import { Outbox, Refusal, follow, post, stored, token } from "./link.js";
import { drawSheets } from "./sheets.js";
import { questionCard, tell } from "./story.js";

const PREVIEW_DELAY_MS = 120;
const SIGNS = { done: "→ ", ask: "? " };
const input = byId("line");
let state, previewTimer, drawnQuestions;

const notify = (text) => (byId("notice").textContent = text);
const attempt = (path, body) => post(path, body).catch((error) => void notify(error.message));

const outbox = new Outbox(
  (reply) => reply.cursor === null && tell(byId("story"), [reply], state),
  (why, line) => {
    notify(why);
    input.value ||= line;
  },
);

function say(line, answering = null) {
  notify("");
  outbox.add({ line, answering, fight: state.fight });
  showTab("story");
}

function mention(name) {
  input.value = `${input.value.trimEnd()} ${name} `.trimStart();
  // On a phone, focus would raise the keyboard over what is being tapped.
  if (matchMedia("(pointer: fine)").matches) input.focus();
  typed();
}

function typed() {
  const line = stored("draft", input.value);
  clearTimeout(previewTimer);
  if (!line.trim()) return void (byId("reading").textContent = "");
  previewTimer = setTimeout(async () => {
    const preview = await post("preview", { line }).catch(() => null);
    if (!preview || input.value !== line) return;
    byId("reading").textContent = preview.text && (SIGNS[preview.status] ?? "") + preview.text.replace(/ \?$/, "");
  }, PREVIEW_DELAY_MS);
}

function showTab(name) {
  const wasHidden = document.body.dataset.tab !== name;
  document.body.dataset.tab = name;
  for (const tab of document.querySelectorAll("nav button")) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
  if (wasHidden && name === "story") byId("story").scrollTop = byId("story").scrollHeight;
}

function drawLobby() {
  const claim = async (hero) => {
    const device = stored("device") ?? stored("device", token());
    const seat = await post("claim", { hero, token: device }).catch((error) => void alert(error.message));
    if (seat) location.assign(`../${stored("seat", seat.key)}/`);
  };
  const earlier = stored("seat");
  redraw(
    byId("lobby"),
    h("h2", {}, "Who are you?"),
    state.party.map(({ hero, seat }) =>
      button(".hero", { "data-id": hero, disabled: Boolean(seat), click: () => claim(hero) }, hero, seat && h("small", {}, "taken")),
    ),
    earlier && h("p", {}, h("a", { href: `../${earlier}/` }, "Back to your seat")),
    h("p", {}, h("small", {}, "The DM can free a seat, or give you a second hero.")),
  );
}

function afterwards() {
  const encounters = h("select", { "aria-label": "Next encounter" }, state.encounters.map((name) => h("option", {}, name)));
  const next = () => attempt("next", { encounter: encounters.value, fight: state.fight });
  return h("div.asked", {},
    h("div.choices", {},
      state.role === "dm" && ["short rest", "extended rest"].map((rest) => button("", { click: () => say(rest) }, rest)),
      h("a", { href: "transcript", target: "_blank" }, "Read the transcript")),
    state.role === "dm" && h("div.choices", {}, encounters, button(".primary", { click: next }, "Next fight")));
}

function drawTurn() {
  const { prompt, heroes } = state;
  const isUp = heroes.includes(prompt.turn);
  const isWanted = isUp || (state.role === "player" && state.questions.some((one) => one.yours));
  const whose = isUp ? `Your turn, ${prompt.turn}` : prompt.turn ? `${prompt.turn} is up` : "The DM is up";
  const soon = !isUp && heroes.includes(prompt.upcoming) ? " · you are next" : "";
  const round = prompt.round ? `Round ${prompt.round}` : "Surprise round";
  const text = prompt.over ? "The fight is over" : `${round} · ${whose}${soon}`;
  if (byId("turn").textContent !== text) byId("turn").textContent = text;
  if (isWanted && !document.body.classList.contains("wanted") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  document.body.classList.toggle("wanted", isWanted);
  document.title = `${isWanted ? "▶ " : ""}${state.title}`;
  byId("done").hidden = prompt.over || !(isUp || state.role === "dm");
}

function draw(news, isFromTheStart) {
  state = news;
  byId("title").textContent = state.title;
  byId("lobby").hidden = state.role !== "guest";
  byId("table").hidden = state.role === "guest";
  if (state.role === "guest") return drawLobby();
  byId("sheet-tab").textContent = state.role === "dm" ? "Creatures" : state.heroes.join(", ");
  drawTurn();
  redraw(byId("field"), drawField(state, mention));
  redraw(byId("sheet"), drawSheets(state, { mention, reseat: (hero, beside) => attempt("reseat", { hero, beside }) }));
  // Left alone while they are the same, so that ticks stay and a screen reader does not repeat them.
  const questions = JSON.stringify([state.questions, state.prompt.over, state.fight]);
  const story = byId("story");
  const fromTheEnd = story.scrollHeight - story.scrollTop - story.clientHeight;
  if (questions !== drawnQuestions) {
    redraw(byId("questions"), state.questions.map((one) => questionCard(one, state, say)), state.prompt.over && afterwards());
    story.scrollTop = story.scrollHeight - story.clientHeight - fromTheEnd;
  }
  drawnQuestions = questions;
  if (isFromTheStart) story.replaceChildren();
  tell(story, state.replies, state);
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const line = input.value.trim();
  // A bare number is for the question that was on the screen, even if it arrives late.
  const question = /^\d+$/.test(line) && state.questions.find((one) => one.yours);
  if (line) say(line, question ? question.id : null);
  input.value = "";
  typed();
});
byId("done").addEventListener("click", () => say("done"));
input.addEventListener("input", typed);
input.value = stored("draft") ?? "";
for (const tab of document.querySelectorAll("nav button")) tab.addEventListener("click", () => showTab(tab.dataset.tab));

follow(draw, (error) => {
  byId("offline").hidden = !error;
  if (error) byId("offline").textContent = error instanceof Refusal ? error.message : "Reconnecting… Nothing is lost.";
});

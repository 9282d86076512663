// The story as it happens, and the questions that wait.

import { button, h } from "./dom.js";

const NEAR_THE_END = 80; // pixels
const SHOWN_ELSEWHERE = ["field", "question", "title"];

export function tell(panel, replies, state) {
  const isAtEnd = panel.scrollHeight - panel.scrollTop - panel.clientHeight < NEAR_THE_END;
  panel.append(...replies.map((reply) => entry(reply, state)));
  if (isAtEnd || replies.some((reply) => isOwn(reply, state))) panel.scrollTop = panel.scrollHeight;
}

// Rolls come in columns, for a terminal.
const inOneRow = (text) => text.trim().replace(/ {2,}/g, " · ");

function unwrapped(lines) {
  const whole = [];
  for (const { style, text } of lines) {
    if (style === "roll" && whole.length && /^ +[a-z(]/.test(text)) whole.at(-1).text += ` ${text.trim()}`;
    else whole.push({ style, text });
  }
  return whole;
}

const isOwn = (reply, state) =>
  state.role === "dm" ? reply.speaker === "DM" : state.heroes.includes(reply.speaker);

function entry(reply, state) {
  const lines = unwrapped(reply.lines.filter((line) => !SHOWN_ELSEWHERE.includes(line.style)));
  const isPick = /^\d+$/.test(reply.said); // of a tapped option, whose number nobody saw
  const isEchoed = lines.some((line) => isPick || (line.style === "echo" && line.text === reply.said));
  const isPassedOver = reply.status === "chat" && isOwn(reply, state) && !lines.length;
  const said =
    reply.said &&
    !isEchoed &&
    h(`p.said.${isOwn(reply, state) ? "own" : ""}`, {}, h("b", {}, reply.speaker), " ", reply.said);
  return h(
    "article",
    {},
    said,
    isPassedOver && h("p.echo", {}, "table talk; nothing changed"),
    lines.map((line) => h(`${line.style === "heading" ? "h2" : "p"}.${line.style}`, {}, inOneRow(line.text))),
  );
}

export function questionCard(question, state, answer) {
  const id = (name) => `question ${question.id} ${name}`;
  const choice = (label, line, spec = "") =>
    button(spec, { "data-id": id(line), click: () => answer(line, question.id) }, label);
  const isOwnRequest = state.role === "player" && state.heroes.includes(question.speaker) && question.options.length;
  let choices = isOwnRequest && question.kind === "ruling" && choice("Withdraw", "cancel");
  if (question.yours && question.most > 1) {
    const boxes = question.options.map((_, at) =>
      h("input", { type: "checkbox", value: at + 1, checked: at < question.default }),
    );
    const picked = () => boxes.filter((box) => box.checked).map((box) => box.value).join(", ");
    choices = [
      question.options.map((option, at) => h("label", {}, boxes[at], option.label)),
      button(".primary", { click: () => answer(picked() || "none", question.id) }, "Choose"),
    ];
  } else if (question.yours) {
    choices = question.options.map((option, at) => choice(option.label, String(at + 1), at ? "" : ".primary"));
    if (question.kind === "roll") choices.push(choice("Roll for me", ""));
    if (!question.options.some((option) => option.label === "no")) choices.push(choice("Cancel", "cancel", ".quiet"));
  }
  return h(
    `div.asked.${question.yours ? "yours" : ""}`,
    { role: "group", "aria-label": "Question" },
    h("p", {}, question.text.replace(/ \(Enter [^)]*\)$/, "")),
    choices && h("div.choices", {}, choices),
  );
}

// The style sheet of the step-through page.
#pragma once

namespace ctloop::detail {

inline constexpr char page_style[] = R"css(
:root {
  color-scheme: light dark;
  --page: #f3f4f7; --card: #fff; --well: #f3f4f7; --edge: #d5d9e2; --text: #1b2030; --soft: #5b6478;
  --a: #1d5fd6; --b: #0a7a62; --alert: #b3261e; --tick: #a05200; --micro: #8a35c2; --task: #41506e;
  --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11141b; --card: #1a1f2a; --well: #11141b; --edge: #343c4e; --text: #e6e9f0; --soft: #9ba5ba;
    --a: #7db0ff; --b: #4fd1b0; --alert: #ff9088; --tick: #f5b45e; --micro: #d4a0ff; --task: #b4c2e0;
  }
}
* { box-sizing: border-box; margin: 0; padding: 0; }
[hidden] { display: none !important; }
body { background: var(--page); color: var(--text); font: 15px/1.4 system-ui, sans-serif; }
ol { list-style: none; }
h1 { font-size: 18px; max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
h2 { margin-bottom: 4px; color: var(--soft); font-size: 11px; letter-spacing: .08em; text-transform: uppercase; }
button, select {
  min-width: 0; padding: 5px 11px; border: 1px solid var(--edge); border-radius: 7px;
  background: var(--card); color: inherit; font: inherit; cursor: pointer;
}
button:hover { border-color: var(--soft); }
button[aria-disabled=true] { opacity: .45; cursor: default; }
kbd { padding: 0 5px; border: 1px solid var(--edge); border-radius: 4px; font: inherit; }
footer { padding: 0 16px 12px; color: var(--soft); font-size: 13px; }

header {
  position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; gap: 6px 18px; align-items: center;
  padding: 9px 16px; border-bottom: 1px solid var(--edge); background: var(--card);
}
nav { display: flex; gap: 5px; white-space: nowrap; }
#next { border-color: var(--text); background: var(--text); color: var(--card); font-weight: 600; }
#track { position: relative; display: flex; flex: 1 1 140px; }
#slider { width: 100%; accent-color: var(--soft); }
#mark {
  position: absolute; top: -8px; left: calc(3px + (100% - 16px) * var(--at));
  border: 5px solid transparent; border-top: 8px solid var(--alert);
}
#position { min-width: 7em; color: var(--soft); font-variant-numeric: tabular-nums; text-align: right; }
#comparison { padding: 10px 16px 0; overflow-wrap: anywhere; }
#difference { margin-left: 6px; padding: 1px 9px; border-color: var(--alert); color: var(--alert); }

main { display: flex; flex-wrap: wrap; gap: 12px; padding: 10px 16px; }
section { min-width: 0; padding: 12px; border: 1px solid var(--edge); border-radius: 10px; background: var(--card); }
.a { --own: var(--a); }
.b { --own: var(--b); }

#code { display: flex; flex: 2 1 360px; flex-direction: column; padding-inline: 0; }
#code h2 { padding-left: 12px; }
#source { position: relative; flex: 1 1 240px; overflow: auto; contain: strict; font: 13px/22px var(--mono); }
#source li { position: relative; min-height: 22px; padding: 0 10px 0 calc(72px + var(--indent)); tab-size: 2; }
#source li { text-indent: calc(-1 * var(--indent)); overflow-wrap: anywhere; white-space: pre-wrap; }
#source .number, #source li::before, #source li::after { text-indent: 0; white-space: pre; }
#source .number { position: absolute; left: 0; width: 64px; color: var(--soft); text-align: right; user-select: none; }
#source .keyword { color: var(--micro); }
#source .string { color: var(--tick); }
#source .comment { color: var(--soft); }
#source .a, #source .b { background: color-mix(in srgb, var(--own) 17%, transparent); }
#source .a.b { --own: var(--soft); }
#source .a::before, #source .b::after, .letter {
  border-radius: 4px; color: var(--card); font-weight: 700; text-align: center;
}
#source .a::before, #source .b::after { position: absolute; top: 3px; width: 16px; font-size: 11px; line-height: 16px; }
#source .a::before { content: "A"; left: 4px; background: var(--a); }
#source .b::after { content: "B"; left: 22px; background: var(--b); }

.pane { flex: 1 1 370px; border-top: 3px solid var(--own); }
.choice { display: flex; gap: 7px; align-items: center; }
.letter { flex: 0 0 24px; background: var(--own); line-height: 24px; }
.runtime { max-width: 60%; font-weight: 600; }
.order { flex: 1; width: 0; text-overflow: ellipsis; }
.reason { min-height: 2.8em; margin: 6px 0 8px; color: var(--soft); font-size: 13px; overflow-wrap: anywhere; }
.run { display: grid; grid-template-columns: 196px minmax(0, 1fr); gap: 8px 16px; }
.queues, .output { grid-column: 1 / -1; }

.ring { position: relative; height: 164px; }
.ring::before { content: ""; position: absolute; inset: 12px 28px; border: 2px solid var(--edge); border-radius: 50%; }
.ring > * { position: absolute; left: 50%; top: 50%; translate: -50% -50%; text-align: center; white-space: pre; }
.ring .arrow { color: var(--soft); font-size: 10px; line-height: 1; }
.phase {
  padding: 1px 7px; border: 1px solid var(--edge); border-radius: 11px;
  background: var(--card); color: var(--soft); font-size: 12px;
}
.phase[aria-current=true] { border-color: var(--own); background: var(--own); color: var(--card); }
.clock { font-size: 12px; font-weight: 600; line-height: 1.25; }
.now { height: 164px; overflow-y: auto; }
.running { display: flex; min-height: 26px; }
.story { margin-top: 6px; font-size: 14px; overflow-wrap: anywhere; white-space: pre-line; }

[data-queue] { --hue: var(--task); }
[data-queue=nextTick] { --hue: var(--tick); }
[data-queue=microtasks], [data-queue="mutation observers"] { --hue: var(--micro); }
dl { display: grid; grid-template-columns: 84px minmax(0, 1fr); gap: 4px 6px; align-content: start; min-height: 132px; }
dt { align-self: center; color: var(--hue); font-size: 13px; font-weight: 600; line-height: 1.1; }
dd ol { display: flex; flex-wrap: wrap; gap: 3px; min-height: 30px; padding: 3px; border-radius: 7px; }
dd ol, .console { background: var(--well); }
.job {
  overflow: hidden; padding: 0 6px; border: 1px solid var(--hue); border-radius: 5px; background: var(--card);
  color: var(--hue); font: 12px/22px var(--mono); text-overflow: ellipsis; white-space: pre;
}
.job.fresh { background: var(--hue); color: var(--card); }
.job small { margin-left: 5px; font-size: 10px; line-height: 1; }
.more { padding: 0 4px; color: var(--soft); font-size: 12px; line-height: 24px; }

.console { position: relative; height: 174px; overflow: auto; padding: 6px 0; border-radius: 7px; contain: strict; }
.console li { min-height: 20px; padding: 0 9px; font: 13px/20px var(--mono); white-space: pre-wrap; }
.console li { overflow-wrap: anywhere; }
.console .fresh { background: color-mix(in srgb, var(--own) 17%, transparent); }
.console .differs { box-shadow: inset 3px 0 var(--alert); color: var(--alert); font-weight: 700; }
.console .differs::after { content: "first difference"; float: right; font: 11px/20px system-ui, sans-serif; }

@media (max-width: 1160px) {
  #code { flex-basis: 100%; }
  #source { flex: none; max-height: 280px; contain: content; }
}
@media (max-width: 480px) {
  header, main, #comparison { padding-inline: 8px; }
  nav { flex: 1 0 100%; }
  nav button { flex: auto; padding-inline: 6px; }
  .run { column-gap: 12px; }
  .console { height: 112px; }
}
)css";

} // namespace ctloop::detail

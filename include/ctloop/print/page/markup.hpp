// The fixed HTML of the step-through page. A scenario's text never goes into it, only into the data that follows.
#pragma once

namespace ctloop::detail {

inline constexpr char page_head[] = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>The event loop, step by step</title>
)html";

inline constexpr char page_body[] = R"html(
<header>
  <h1>The event loop, step by step</h1>
  <nav aria-label="Steps">
    <button id="first" title="Home">Start</button>
    <button id="back-callback" title="Previous callback (Shift + Left)" aria-label="Previous callback">«</button>
    <button id="back" title="Left">‹ Back</button>
    <button id="next" title="Right">Next ›</button>
    <button id="next-callback" title="Next callback (Shift + Right)" aria-label="Next callback">»</button>
    <button id="last" title="End">End</button>
  </nav>
  <div id="track"><input id="slider" type="range" min="0" value="0" aria-label="Step"><i id="mark"></i></div>
  <output id="position"></output>
</header>
<noscript>This page needs JavaScript to replay the trace.</noscript>
<p id="comparison"><span id="verdict"></span> <button id="difference" title="D">Go to where they part</button></p>
<main>
  <section id="code"><h2>JavaScript</h2><ol id="source" tabindex="0"></ol></section>
</main>
<footer>
  <kbd>←</kbd> <kbd>→</kbd> one step · with <kbd>Shift</kbd> one callback · <kbd>Home</kbd> <kbd>End</kbd> ·
  <kbd>D</kbd> first difference. A callback without a name goes by the first line that it prints.
</footer>
<template id="pane">
  <section class="pane">
    <div class="choice">
      <b class="letter"></b>
      <select class="runtime" aria-label="Runtime"></select>
      <select class="order" aria-label="Order"></select>
    </div>
    <p class="reason"></p>
    <div class="run">
      <div class="ring"><p class="clock"></p></div>
      <div class="now"><h2>Running</h2><ol class="running"></ol><p class="story" aria-live="polite"></p></div>
      <div class="queues"><h2>Waiting</h2><dl></dl></div>
      <div class="output"><h2>Console</h2><ol class="console" tabindex="0"></ol></div>
    </div>
  </section>
</template>
)html";

} // namespace ctloop::detail

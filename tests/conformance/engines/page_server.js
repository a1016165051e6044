// Serves the page and the current script on loopback, and delivers the outside input that the script asks for.
'use strict';
const { once } = require('node:events');
const http = require('node:http');
const { WebSocketServer } = require('ws');
const { makeDueQueue } = require('./due_queue');
const { installProbe } = require('./page_probe');
const { makeTimeline } = require('./timeline');

const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
/** @type {Record<string, string>} */
const pages = {
  '/': `${head}<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style><body>`,
  '/frame': `${head}<style>body, body * { pointer-events: none }</style>
    <script>'use strict'; (${installProbe})(${makeTimeline})</script><body>`,
};

/**
 * @typedef {object} PageServer
 * @property {string} url
 * @property {(source: string) => number} serve makes this the script; returns how late the last one's input went out
 * @property {() => void} close
 */

/**
 * @param {(x: number, y: number) => void} click
 * @returns {Promise<PageServer>}
 */
async function startPageServer(click) {
  let script = '';
  const input = makeDueQueue();

  const server = http.createServer(({ url = '' }, response) => {
    const isScript = url === '/script';
    const body = isScript ? script : pages[url];
    response.writeHead(body === undefined ? 404 : 200, {
      'Content-Type': `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`,
      'Cache-Control': 'no-store',
      // An isolated page gets the finest performance.now().
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    });
    response.end(body);
  });
  new WebSocketServer({ server }).on('connection', (socket) => {
    socket.on('message', (text) => {
      /** @type {import('./types').OutsideRequest} */
      const request = JSON.parse(String(text));
      const deliver = () => ('click' in request ? click(request.click.x, request.click.y) : socket.send(String(request.event)));
      input.add(request.at, deliver);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`,
    serve(source) {
      script = source;
      return input.clear();
    },
    close() {
      input.clear();
      server.close();
    },
  };
}

module.exports = { startPageServer };

// Preloaded into a Node whose script names outsideEvent. Keep it to Node 10's syntax.
// Each waiting event has a socket of its own, so that two never share one read, and so one callback. Linux does not
// always report sockets in the order in which their data came, so an arrival runs the callback that is due first.
'use strict';
const fs = require('fs');
const net = require('net');

const firstChannel = 4;
const channelCount = 32;

/** @typedef {{fd: number, socket: net.Socket, waits: boolean}} Channel */
/** @type {Channel[]} */
const channels = [];
/** @type {{at: number, callback: () => void}[]} in order of time */
const expected = [];

/** @returns {Channel} */
function openChannel() {
  if (channels.length === channelCount) {
    throw new RangeError(`outsideEvent: at most ${channelCount} events can wait at once`);
  }
  const fd = firstChannel + channels.length;
  /** @type {Channel} */
  const channel = { fd, socket: new net.Socket({ fd, readable: true, writable: false }).unref(), waits: false };
  channel.socket.on('data', () => {
    channel.waits = false;
    channel.socket.unref(); // Closing it would give the loop a turn that the script did not ask for.
    const [{ callback }] = expected.splice(0, 1);
    callback();
  });
  channels.push(channel);
  return channel;
}

/**
 * @param {number} ms
 * @param {() => void} callback
 */
function outsideEvent(ms, callback) {
  const at = Date.now() + ms;
  const channel = channels.find((each) => !each.waits) || openChannel();
  channel.waits = true;
  expected.splice(expected.filter((each) => each.at <= at).length, 0, { at, callback });
  channel.socket.ref();
  fs.writeSync(channel.fd, `${at}\n`);
}

openChannel(); // The first is slow, so open it before the script's time starts.
Object.assign(global, { outsideEvent });

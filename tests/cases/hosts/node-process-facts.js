const start = process.uptime();
console.log(
  typeof process.versions.node,
  typeof process.version,
  process.pid > 0,
  process.platform,
  Object.prototype.toString.call(process),
);
setTimeout(() => console.log(process.uptime() - start > 0.02), 40);

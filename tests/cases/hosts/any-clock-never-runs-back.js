const start = Date.now();
setTimeout(() => console.log(Date.now() - start >= 100), 10);
while (Date.now() - start < 100) {}

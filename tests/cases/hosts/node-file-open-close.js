const fs = require('fs');
fs.access(__filename, (...all) => {
  console.log('access', all, fs.existsSync(__filename));
  fs.open(__filename, 'r', (error, fd) => {
    console.log('open', error, typeof fd);
    fs.close(fd, (...all) => {
      console.log('close', all);
      fs.readFile(__filename, (error, data) => {
        console.log(
          data.length > 0,
          typeof data.toString(),
          data.toString() === fs.readFileSync(__filename, 'utf8'),
        );
        setTimeout(() => console.log('timer'));
        setImmediate(() => console.log('immediate'));
      });
    });
  });
});

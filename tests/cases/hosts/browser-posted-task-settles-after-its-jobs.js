scheduler
  .postTask(() => {
    Promise.resolve()
      .then(() => console.log('job 1'))
      .then(() => console.log('job 2'))
      .then(() => console.log('job 3'));
  })
  .then(() => console.log('settled'));

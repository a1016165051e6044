// A typical question, with what Node 22 printed.
#include <ctloop/js.hpp>

using scenario = ctloop::js<R"(
async function first() {
  console.log('first starts')
  await second()
  console.log('first ends')
}
async function second() {
  console.log('second')
}
console.log('script starts')
setTimeout(() => {
  console.log('timer')
  Promise.resolve().then(() => console.log('job in timer'))
}, 0)
first()
new Promise((resolve) => {
  console.log('executor')
  resolve(1)
})
  .then((value) => {
    console.log('then', value)
    return value + 1
  })
  .then((value) => console.log('then', value))
for (let i = 0; i < 2; i++) {
  queueMicrotask(() => console.log(`job ${i}`))
}
process.nextTick(() => {
  console.log('tick')
})
console.log('script ends')
)">;
static_assert(
    ctloop::prints<scenario, ctloop::node<22>, "script starts", "first starts", "second", "executor", "script ends",
                   "tick", "first ends", "then 1", "job 0", "job 1", "then 2", "timer", "job in timer">);

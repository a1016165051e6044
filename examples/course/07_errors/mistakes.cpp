// Compile with -DCASE_bool, -DCASE_concept or -DCASE_refusal, and read the error. A test checks the comments.
#include "lesson.hpp"
using namespace course;

// [mistakes]
using example = script<then<console_log<"b">>, console_log<"a">>;

#if defined(CASE_bool)
// expect: failed
// reject: difference
static_assert(mp11_loop::prints<example, "a", "c">);
#elif defined(CASE_concept)
// expect: difference<2,
static_assert(readable::prints<example, "a", "c">);
#elif defined(CASE_refusal)
// expect: this is not a script
static_assert(!readable::prints<console_log<"a">, "a">);
#endif
// [/mistakes]

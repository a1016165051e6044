// Lesson 3: a queue as a type.
#pragma once
#include "../02_type_lists/lesson.hpp"

namespace course {

// [queue]
template <class... Items> struct queue {};

template <class Queue, class Item> using push = mp_push_back<Queue, Item>;
template <class Queue> using front = mp_front<Queue>;
template <class Queue> using pop = mp_pop_front<Queue>;

using one = push<queue<>, console_log<"a">>;
using two = push<one, console_log<"b">>;

static_assert(std::is_same_v<front<two>, console_log<"a">>);
static_assert(std::is_same_v<pop<two>, queue<console_log<"b">>>);
static_assert(mp_size<one>::value == 1); // Pushing onto it did not change it.
// [/queue]

// [fold]
using three = mp_fold<script<console_log<"b">, console_log<"c">>, one, push>;

static_assert(std::is_same_v<three, queue<console_log<"a">, console_log<"b">, console_log<"c">>>);
// [/fold]

// [empty]
static_assert(mp_valid<pop, one>::value);
static_assert(!mp_valid<pop, queue<>>::value);
// [/empty]

} // namespace course

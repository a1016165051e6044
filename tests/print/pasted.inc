static_assert(ctloop::prints<awkward, ctloop::steady<ctloop::node<22>>,
    "say \"hi\" \\", "?\?/", "\0331\n\000", "中文", "\377\342\200\254">);
static_assert(ctloop::exits_with<awkward, ctloop::steady<ctloop::node<22>>, 3>);
static_assert(!ctloop::is_deterministic<race, ctloop::node<22>>);
static_assert(ctloop::may_print<race, ctloop::node<22>,
    "timeout", "immediate">);
static_assert(ctloop::may_print<race, ctloop::node<22>,
    "immediate", "timeout">);
static_assert(ctloop::prints<ctloop::script<>, ctloop::with_slack<ctloop::node<22>, 7>>);

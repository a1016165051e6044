ctloop_add_static_test(claims.cpp CORE)
ctloop_add_compile_fail_test(messages.cpp CORE)

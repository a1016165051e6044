ctloop_add_test(search.cpp)
ctloop_add_static_test(scale.cpp CORE)
